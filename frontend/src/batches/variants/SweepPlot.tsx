import { Link } from "react-router";
import { extent } from "../charts/bars";
import { useAddressWith } from "../charts/Choice";
import classes from "../charts/charts.module.css";
import { Plot, thinned } from "../charts/Plot";
import { useBatch } from "../charts/Watch";
import type { Estimate } from "../model";
import { interval } from "../numbers";

export interface Series {
  name: string;
  colour: string;
  glyph: string;
  /** One for each value, and none where every run failed. */
  points: (Estimate | undefined)[];
}

interface Props {
  values: string[];
  series: Series[];
  /** The levels to mark, from the lowest to the highest. */
  levels: number[];
  format(level: number): string;
}

/** Estimates with their intervals against the swept value. Each column leads to that value's report. */
export function SweepPlot({ values, series, levels, format }: Props) {
  const { variant } = useBatch();
  const addressWith = useAddressWith();
  const [bottom = 0, top = 1] = [levels[0], levels.at(-1)];
  const height = (level: number) => (level - bottom) / (top - bottom);
  const x = (index: number) => extent((index + 0.5) / values.length);
  const y = (level: number) => extent(1 - height(level));
  const inWords = (index: number) =>
    series.map(({ name, points: { [index]: point } }) =>
      point ? `${name} ${format(point.value)} (${interval(point, format)})` : "every run failed",
    );
  return (
    <Plot
      height={190}
      up={levels.map((level) => ({ along: height(level), label: format(level).replace(".0%", "%") }))}
      across={thinned(
        values.map((label, index) => ({ along: (index + 0.5) / values.length, label })),
        11,
      )}
    >
      {[...values.entries()].map(([index, value]) => (
        <Link
          key={index}
          to={addressWith("variant", String(index))}
          replace
          data-mark
          aria-current={index === variant}
          aria-label={`At ${value}: ${[...new Set(inWords(index))].join(", ")}. Show its report`}
          className={classes.column}
          style={{ left: extent(index / values.length), width: extent(1 / values.length) }}
        />
      ))}
      <svg aria-hidden>
        {series.map(({ name, colour, glyph, points }) =>
          [...points.entries()].map(([index, point]) => {
            const last = points[index - 1];
            return (
              point && (
                <g key={`${name} ${index}`} stroke={colour} strokeWidth={1.5}>
                  {last && <line x1={x(index - 1)} y1={y(last.value)} x2={x(index)} y2={y(point.value)} />}
                  <line
                    x1={x(index)}
                    x2={x(index)}
                    y1={y(point.low)}
                    y2={y(point.high)}
                    strokeWidth={12}
                    opacity={0.35}
                  />
                  <svg x={x(index)} y={y(point.value)} overflow="visible" aria-hidden>
                    <path d={glyph} transform="scale(4)" fill={colour} stroke="none" />
                  </svg>
                </g>
              )
            );
          }),
        )}
      </svg>
    </Plot>
  );
}
