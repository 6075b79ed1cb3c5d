import type { Point } from "../../canvas/geometry";
import { centreOf, type Shape } from "./arena";
import type { Projection } from "./MapView";
import classes from "./map.module.css";

function pointList(points: Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

/** An obstacle, or a route with its waypoints numbered as events number them. */
export function ShapeView({ shape, map }: { shape: Pick<Shape, "kind" | "name" | "points">; map: Projection }) {
  const points = shape.points.map(map.toPixels);
  const [first] = points;
  if (!first) return null;
  if (shape.kind === "obstacle") {
    const xs = points.map(({ x }) => x);
    const fits = Math.max(...xs) - Math.min(...xs) > shape.name.length * 6;
    return (
      <>
        <polygon className={classes.obstacle} points={pointList(points)} />
        {fits && (
          <text {...centreOf(points)} dy={4} textAnchor="middle">
            {shape.name}
          </text>
        )}
      </>
    );
  }
  return (
    <>
      <polygon className={classes.grip} points={pointList(points)} />
      <polyline className={classes.lap} points={pointList([first, ...points.slice(-1)])} />
      <polyline className={classes.route} points={pointList(points)} />
      {points.map(({ x, y }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a waypoint is known by its number
        <g key={index} transform={`translate(${x} ${y})`}>
          <circle className={classes.waypoint} r={8} />
          <text dy={3.5} textAnchor="middle">
            {index}
          </text>
        </g>
      ))}
      <text x={first.x + 10} y={first.y + 18}>
        {shape.name}
      </text>
    </>
  );
}
