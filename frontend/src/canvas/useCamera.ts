import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Box, clamp, type Point, type Size } from "./geometry";

export interface View {
  zoom: number;
  /** The part of the drawing on screen, rounded outwards so that it seldom changes. */
  area: Box;
}

export interface Zooms {
  least: number;
  most: number;
  /** Until the user zooms, the drawing is fitted to the pane, but no smaller and no larger than these. */
  fitted: readonly [number, number];
}

interface OnScreen {
  clientX: number;
  clientY: number;
}

export interface Camera {
  toDrawing(pointer: OnScreen): Point;
  toScreen(point: Point): Point;
  contains(pointer: OnScreen): boolean;
  /** Scrolls as little as will show the box. */
  reveal(box: Box): void;
  /** Scrolls a step if the pointer is near an edge, and says whether anything moved. */
  creep(pointer: OnScreen): boolean;
  zoomBy(factor: number, about?: OnScreen): void;
  fit(): void;
  focus(): void;
}

export const MARGIN = 28;
const TILE = 256;
const EDGE = 32;

/** The zoom and scroll of a viewport. Scrolling is the browser's own, so scrollbars and touchpads work as usual. */
export function useCamera(size: Size, zooms: Zooms) {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<number | "fit">();
  const [pane, setPane] = useState<Size>({ width: 0, height: 0 });
  const [area, setArea] = useState<Box>({ x: 0, y: 0, width: 0, height: 0 });

  const room = (length: number) => length - 2 * MARGIN - 2;
  const fitting = Math.min(room(pane.width) / (size.width || 1), room(pane.height) / (size.height || 1));
  const zoom =
    typeof chosen === "number" ? chosen : clamp(fitting, chosen ? zooms.least : zooms.fitted[0], zooms.fitted[1]);
  const latest = useRef({ zoom, zooms });
  useLayoutEffect(() => {
    latest.current = { zoom, zooms };
    measure();
  });

  const camera = useMemo((): Camera => {
    const frame = () => scroller.current?.getBoundingClientRect() ?? new DOMRect();
    const origin = () => content.current?.getBoundingClientRect() ?? new DOMRect();
    const scrollBy = (across: number, down: number) => scroller.current?.scrollBy(across, down);
    return {
      toDrawing({ clientX, clientY }) {
        const { x, y } = origin();
        return { x: (clientX - x) / latest.current.zoom, y: (clientY - y) / latest.current.zoom };
      },
      toScreen(point) {
        const { x, y } = origin();
        return { x: x + point.x * latest.current.zoom, y: y + point.y * latest.current.zoom };
      },
      contains({ clientX, clientY }) {
        const { left, right, top, bottom } = frame();
        return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
      },
      reveal(box) {
        const { left, right, top, bottom } = frame();
        const from = camera.toScreen(box);
        const to = camera.toScreen({ x: box.x + box.width, y: box.y + box.height });
        scrollBy(
          overhang(from.x, to.x, left + MARGIN, right - MARGIN),
          overhang(from.y, to.y, top + MARGIN, bottom - MARGIN),
        );
      },
      creep({ clientX, clientY }) {
        const { left, right, top, bottom } = frame();
        const before = origin();
        const step = (at: number, from: number, to: number) => overhang(at, at, from + EDGE, to - EDGE) / 2;
        scrollBy(step(clientX, left, right), step(clientY, top, bottom));
        return origin().x !== before.x || origin().y !== before.y;
      },
      zoomBy(factor, about) {
        const { x, y, width, height } = frame();
        const fixed = about ?? { clientX: x + width / 2, clientY: y + height / 2 };
        const point = camera.toDrawing(fixed);
        const { zoom, zooms } = latest.current;
        flushSync(() => choose(clamp(zoom * factor, zooms.least, zooms.most)));
        const moved = camera.toScreen(point);
        scrollBy(moved.x - fixed.clientX, moved.y - fixed.clientY);
      },
      fit() {
        choose("fit");
        scroller.current?.scrollTo(0, 0);
      },
      focus: () => scroller.current?.focus({ preventScroll: true }),
    };
  }, []);

  const measure = useCallback(() => {
    if (!scroller.current) return;
    const { left, top, width, height } = scroller.current.getBoundingClientRect();
    const corner = camera.toDrawing({ clientX: left, clientY: top });
    const start = (at: number) => (Math.floor(at / TILE) - 1) * TILE;
    const span = (length: number) => (Math.ceil(length / latest.current.zoom / TILE) + 3) * TILE;
    setPane(keptIfEqual({ width, height }));
    setArea(keptIfEqual({ x: start(corner.x), y: start(corner.y), width: span(width), height: span(height) }));
  }, [camera]);

  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const zoomByWheel = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      camera.zoomBy(1.01 ** -clamp(event.deltaY, -20, 20), event);
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    // React's own wheel listeners are passive, and could not stop the browser from zooming the page.
    element.addEventListener("wheel", zoomByWheel, { passive: false });
    return () => {
      resizes.disconnect();
      element.removeEventListener("wheel", zoomByWheel);
    };
  }, [camera, measure]);

  const view = useMemo((): View => ({ zoom, area }), [zoom, area]);
  return { scroller, content, view, camera, measure };
}

/** How far a stretch sticks out of a range: negative before it, positive after. Its start matters most. */
function overhang(start: number, end: number, from: number, to: number): number {
  return Math.min(start - from, Math.max(0, end - to));
}

function keptIfEqual<T extends object>(next: T): (previous: T) => T {
  return (previous) => (JSON.stringify(previous) === JSON.stringify(next) ? previous : next);
}
