import { useEffect, useState } from "react";
import { EditorsOnly } from "../../access/role";
import { KeyHints } from "../../debugger/play/KeyHints";
import { PlayedElsewhere } from "../../debugger/play/PlayedElsewhere";
import { usePlay } from "../../debugger/play/PlayProvider";
import { isCrowded } from "../model";
import { RunNotices } from "../RunNotices";
import { useInPresent, useSession } from "../session/context";
import { ArenaPainter, type Framing } from "./ArenaPainter";
import classes from "./arena.module.css";
import { Hud } from "./Hud";
import { OrderMenu, type OrderSpot } from "./OrderMenu";
import { pointOf, useCanvas, wheelZoom } from "./useCanvas";
import { useLayers } from "./useLayers";
import { usePointerDrag } from "./usePointerDrag";
import { ViewControls } from "./ViewControls";

/** The run from above: drag to pan, wheel to zoom, click to select, double-click to follow, right-click to give an order. */
export function Arena() {
  const session = useSession();
  const { scene } = session;
  const { aimAt, playing } = usePlay();
  // The left and right buttons are then the player's.
  const fighting = useInPresent() && playing !== undefined;
  const [painter] = useState(() => new ArenaPainter(session));
  const [framing, setFraming] = useState<Framing>(isCrowded(scene) ? "arena" : "action");
  const [spot, setSpot] = useState<OrderSpot>();
  const { ref, size, pixels, palette } = useCanvas();
  const layers = useLayers(scene);

  useEffect(() => {
    const context = ref.current?.getContext("2d", { alpha: false });
    if (!context) return;
    const look = { size, palette, layers: layers.shown, framing };
    let request = 0;
    const paint = () => {
      request = requestAnimationFrame(paint);
      painter.paint(context, look, performance.now());
    };
    paint();
    return () => cancelAnimationFrame(request);
  }, [ref, painter, size, palette, layers, framing]);

  const zoom = (factor: number, at?: { x: number; y: number }) => {
    if (framing !== "selected") setFraming("free");
    painter.zoom(factor, at);
  };
  const pointer = usePointerDrag({
    onClick: (at) => session.select(painter.bodyAt(at)?.name ?? session.state.selected),
    onDrag(by) {
      setFraming("free");
      painter.pan(by);
    },
    onHover(at) {
      aimAt(painter.arenaPoint(at));
      if (ref.current) ref.current.style.cursor = fighting ? "crosshair" : painter.bodyAt(at) ? "pointer" : "";
    },
  });

  return (
    <div className={classes.arena}>
      <canvas
        ref={ref}
        {...pixels}
        {...pointer}
        onPointerDown={(event) => (fighting && event.button === 0 ? undefined : pointer.onPointerDown(event))}
        data-arena
        role="img"
        aria-label="Arena"
        className={classes.canvas}
        onWheel={({ nativeEvent }) => zoom(wheelZoom(nativeEvent), pointOf(nativeEvent))}
        onDoubleClick={({ nativeEvent }) => !fighting && painter.bodyAt(pointOf(nativeEvent)) && setFraming("selected")}
        onContextMenu={(event) => {
          event.preventDefault();
          const at = pointOf(event.nativeEvent);
          const position = painter.arenaPoint(at);
          if (position && !fighting) setSpot({ at, position, target: painter.bodyAt(at) });
        }}
      />
      <Hud />
      <ViewControls framing={framing} onFraming={setFraming} onZoom={zoom} layers={layers} />
      <div className={classes.notices}>
        <RunNotices />
        <EditorsOnly>
          <PlayedElsewhere />
        </EditorsOnly>
        <KeyHints />
      </div>
      {spot && (
        <EditorsOnly>
          <OrderMenu spot={spot} onClose={() => setSpot(undefined)} />
        </EditorsOnly>
      )}
    </div>
  );
}
