import { IconFocusCentered, IconMinus, IconPlus } from "@tabler/icons-react";
import { type ComponentProps, type PointerEvent, type ReactNode, type Ref, useImperativeHandle } from "react";
import { IconButton } from "../app/IconButton";
import { followDrag } from "./drag";
import type { Size } from "./geometry";
import { type Camera, MARGIN, useCamera, type View, type Zooms } from "./useCamera";
import classes from "./viewport.module.css";

interface Props extends Omit<ComponentProps<"div">, "children" | "ref"> {
  size: Size;
  zooms: Zooms;
  camera?: Ref<Camera>;
  /** A click, rather than a drag, on the background. */
  onBackgroundClick?(event: globalThis.PointerEvent): void;
  /** A line of help at the foot. */
  hint?: ReactNode;
  /** Covers the pane, letting the pointer through. */
  notice?: ReactNode;
  children(view: View): ReactNode;
}

/**
 * A drawing that scrolls, pans by dragging its background, and zooms with Ctrl and the wheel. An `onPointerDown` here
 * or further in takes a press for itself by preventing its default.
 */
export function Viewport({ size, zooms, camera: ref, onBackgroundClick, hint, notice, children, ...others }: Props) {
  const { scroller, content, view, camera, measure } = useCamera(size, zooms);
  useImperativeHandle(ref, () => camera, [camera]);

  function press(event: PointerEvent<HTMLDivElement>) {
    const element = event.currentTarget;
    const { left, top } = element.getBoundingClientRect();
    const onScrollbar = event.clientX - left > element.clientWidth || event.clientY - top > element.clientHeight;
    if (onScrollbar) return;
    camera.focus();
    others.onPointerDown?.(event);
    if (event.defaultPrevented || event.button === 2) return;
    const from = { x: element.scrollLeft + event.clientX, y: element.scrollTop + event.clientY };
    followDrag(event, {
      move: (moved) => element.scrollTo(from.x - moved.clientX, from.y - moved.clientY),
      click: onBackgroundClick,
    });
  }

  return (
    <div className={classes.frame}>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        {...others}
        ref={scroller}
        className={classes.scroller}
        onScroll={measure}
        onPointerDown={press}
      >
        <div style={{ width: size.width * view.zoom, height: size.height * view.zoom, margin: MARGIN }}>
          <div ref={content} className={classes.content} style={{ transform: `scale(${view.zoom})` }}>
            {children(view)}
          </div>
        </div>
      </div>
      {notice && <div className={classes.notice}>{notice}</div>}
      <div className={classes.foot}>
        <div className={classes.hint}>{hint}</div>
        <IconButton size="sm" label="Zoom out" icon={IconMinus} onClick={() => camera.zoomBy(0.8)} />
        <IconButton size="sm" label="Zoom to fit" icon={IconFocusCentered} onClick={camera.fit} />
        <IconButton size="sm" label="Zoom in" icon={IconPlus} onClick={() => camera.zoomBy(1.25)} />
      </div>
    </div>
  );
}
