import type { Layer } from "../layer";
import { circle, fill, polyline, stroke } from "../shapes";

export const layer: Layer = {
  id: "projectiles",
  order: 10,
  draw({ context, pixel, palette, frame, sees }) {
    const tail = Math.max(0.9, 5 * pixel);
    const width = Math.max(0.09, pixel);
    for (const { x, y, heading } of frame.projectiles) {
      if (!sees(x, y, tail)) continue;
      polyline(context, [
        { x, y },
        { x: x - tail * Math.cos(heading), y: y - tail * Math.sin(heading) },
      ]);
      stroke(context, palette.warning, width, 0.8);
      if (width === pixel) continue;
      circle(context, x, y, width * 1.4);
      fill(context, palette.steel);
    }
  },
};
