import type { Point } from "../model";

/** The point of the arena at the middle of the screen, and the pixels to a metre. The arena's y runs up. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const SCALES = { least: 0.1, most: 300 };

export function toScreen(camera: Camera, screen: Size, { x, y }: Point): Point {
  return { x: screen.width / 2 + (x - camera.x) * camera.scale, y: screen.height / 2 - (y - camera.y) * camera.scale };
}

export function toArena(camera: Camera, screen: Size, { x, y }: Point): Point {
  return { x: camera.x + (x - screen.width / 2) / camera.scale, y: camera.y - (y - screen.height / 2) / camera.scale };
}

/** The camera that just shows some points, with a margin in metres. */
export function framing(points: readonly Point[], margin: number, screen: Size): Camera {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(screen.width / (right - left + 2 * margin), screen.height / (top - bottom + 2 * margin));
  return { x: (left + right) / 2, y: (bottom + top) / 2, scale };
}

/** Slides a camera so that it shows no more of what lies beyond the arena than a margin, where it can. */
export function within(camera: Camera, screen: Size, arena: Size, margin: number): Camera {
  const slid = (centre: number, pixels: number, metres: number) => {
    const reach = Math.min(pixels / camera.scale / 2 - margin, metres / 2);
    return Math.min(Math.max(centre, reach), metres - reach);
  };
  return { ...camera, x: slid(camera.x, screen.width, arena.width), y: slid(camera.y, screen.height, arena.height) };
}

/** Zooms, keeping what is under a point of the screen where it is. */
export function zoomed(camera: Camera, screen: Size, at: Point, factor: number): Camera {
  const scale = Math.min(Math.max(camera.scale * factor, SCALES.least), SCALES.most);
  const [before, after] = [toArena(camera, screen, at), toArena({ ...camera, scale }, screen, at)];
  return { x: camera.x + before.x - after.x, y: camera.y + before.y - after.y, scale };
}

export function panned(camera: Camera, byPixels: Point): Camera {
  return { ...camera, x: camera.x - byPixels.x / camera.scale, y: camera.y + byPixels.y / camera.scale };
}

/** Part of the way to another camera; that camera itself once the difference is too small to see. */
export function eased(from: Camera, to: Camera, amount: number): Camera {
  const arrived =
    Math.hypot(to.x - from.x, to.y - from.y) * to.scale < 0.3 && Math.abs(to.scale / from.scale - 1) < 0.002;
  if (arrived) return to;
  return {
    x: from.x + (to.x - from.x) * amount,
    y: from.y + (to.y - from.y) * amount,
    scale: from.scale * (to.scale / from.scale) ** amount,
  };
}
