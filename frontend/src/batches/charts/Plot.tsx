import type { ReactNode } from "react";
import { extent } from "./bars";
import classes from "./charts.module.css";

/** A label, and how far along its axis it stands, from 0 to 1. */
export interface Tick {
  along: number;
  label: string;
}

interface Props {
  across: Tick[];
  up: Tick[];
  height: number;
  children: ReactNode;
}

/** Axes and grid lines, around marks that place themselves in percentages. */
export function Plot({ across, up, height, children }: Props) {
  return (
    <div className={classes.plot} style={{ height }}>
      {up.map(({ along, label }) => (
        <span key={along} aria-hidden className={classes.gridLine} style={{ bottom: extent(along) }}>
          <span>{label}</span>
        </span>
      ))}
      {across.map(({ along, label }) => (
        <span key={along} aria-hidden className={classes.tick} style={{ left: extent(along) }}>
          {label}
        </span>
      ))}
      {children}
    </div>
  );
}

/** Every so many of the ticks, so that there are no more than `most`. */
export const thinned = (ticks: Tick[], most: number) =>
  ticks.filter((_, index) => index % Math.ceil(ticks.length / most) === 0);
