import { useWindowEvent } from "@mantine/hooks";
import { type KeyboardEvent, type PointerEvent, useState } from "react";
import { followDrag } from "../../../canvas/drag";
import { set } from "../../../documents/edits";
import { at, type Json } from "../../../documents/json";
import { useDocument } from "../../../documents/useDraft";
import { asText } from "../../../forms/input";
import { type Span, timingOf } from "../model/frames";
import { useActionSchema } from "../useForest";
import classes from "./actions.module.css";

const percent = (frames: number, scale: number) => `${(100 * Math.min(frames, scale)) / scale}%`;

const placed = ({ from, to }: Span, scale: number) => ({
  left: percent(from, scale),
  width: percent(Math.min(to, scale) - from, scale),
});

/** The frames that a bar's width stands for, with room to drag into. It holds still while an edge is dragged. */
export function useScale(longest: number): number {
  const wanted = Math.max(30, Math.ceil((longest * 1.1) / 30) * 30);
  const [held, hold] = useState<number>();
  useWindowEvent(
    "pointerdown",
    ({ target }) => target instanceof Element && target.matches("[role=slider]") && hold(wanted),
  );
  useWindowEvent("pointerup", () => hold(undefined));
  return held ?? wanted;
}

/** An action's phases at a glance, on its card. */
export function MiniBar({ action }: { action: Json }) {
  const { phases, length } = timingOf(action, useActionSchema());
  return (
    <span className={classes.mini}>
      {phases.map((span) => (
        <span key={span.label} data-tone={span.tone} style={placed(span, Math.max(1, length))} />
      ))}
    </span>
  );
}

interface Props {
  name: string;
  action: Json;
  scale: number;
  /** False for an inherited action. */
  editable: boolean;
}

/** An action's phases and its animation lock, with an edge to drag at the end of each. */
export function FrameBar({ name, action, scale, editable }: Props) {
  const { phases, lock, chainAt, length, openEnded } = timingOf(action, useActionSchema());
  const lane = (spans: Span[], className: string | undefined, most?: number) => (
    <div className={className}>
      {spans.map((span) => (
        <span
          key={span.label}
          data-tone={span.tone}
          title={`${span.label}: ${span.to - span.origin}f`}
          style={placed(span, scale)}
        >
          {span !== lock && (span.to - span.from) / scale > 0.025 && span.to - span.origin}
        </span>
      ))}
      {editable && spans.map((span) => <Edge key={span.label} name={name} span={span} scale={scale} most={most} />)}
    </div>
  );
  if (openEnded) return <div className={classes.openEnded}>until {asText(at(action, ["until"])) || "it is done"}</div>;
  return (
    <div className={classes.bar} style={{ backgroundSize: `${percent(scale > 300 ? 60 : 10, scale)} 100%` }}>
      {lane(phases, classes.phases)}
      {lane([lock], classes.lock, length)}
      {chainAt && editable && (
        <div className={classes.chain}>
          <Edge name={name} span={chainAt} scale={scale} most={length} />
        </div>
      )}
    </div>
  );
}

function Edge({
  name,
  span,
  scale,
  most = Number.POSITIVE_INFINITY,
}: {
  name: string;
  span: Span;
  scale: number;
  most?: number;
}) {
  const { change, editable } = useDocument();
  const { field } = span;
  if (!editable || !field) return null;
  const frames = span.to - span.origin;
  const resize = (to: number) => {
    const length = Math.max(0, Math.min(most, Math.round(to)));
    change({
      edits: [set(["actions", name, ...field], `${length}f`)],
      merge: `edge ${name} ${span.label}`,
    });
  };
  const drag = (press: PointerEvent) => {
    const framesPerPixel = scale / (press.currentTarget.parentElement?.clientWidth ?? 1);
    followDrag(press, { move: ({ clientX }) => resize(frames + (clientX - press.clientX) * framesPerPixel) });
  };
  const nudge = (key: KeyboardEvent) => {
    const by = key.key === "ArrowRight" ? 1 : key.key === "ArrowLeft" ? -1 : 0;
    if (by === 0 || key.altKey) return;
    key.preventDefault();
    resize(frames + by * (key.shiftKey ? 5 : 1));
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={`${span.label} of ${name}`}
      aria-valuemin={0}
      aria-valuemax={Math.max(frames, scale)}
      aria-valuenow={frames}
      aria-valuetext={`${frames} frames`}
      className={classes.edge}
      data-tip={`${span.label} ${frames}f`}
      data-empty={span.to === span.from || undefined}
      style={{ left: percent(span.to, scale) }}
      onPointerDown={drag}
      onKeyDown={nudge}
    />
  );
}
