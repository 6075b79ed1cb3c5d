import { expect, test } from "vitest";
import { eased, framing, toArena, toScreen, within, zoomed } from "./camera";
import { mixAngle } from "./interpolate";

const SCREEN = { width: 800, height: 400 };
const CAMERA = { x: 10, y: 10, scale: 20 };

test("the arena's y runs up the screen", () => {
  expect(toScreen(CAMERA, SCREEN, { x: 11, y: 12 })).toEqual({ x: 420, y: 160 });
  expect(toArena(CAMERA, SCREEN, { x: 420, y: 160 })).toEqual({ x: 11, y: 12 });
});

test("zooming keeps what is under the pointer", () => {
  const pointer = { x: 600, y: 100 };
  expect(toArena(zoomed(CAMERA, SCREEN, pointer, 2), SCREEN, pointer)).toEqual(toArena(CAMERA, SCREEN, pointer));
});

test("framing fits the tighter side", () => {
  expect(
    framing(
      [
        { x: 0, y: 0 },
        { x: 30, y: 30 },
      ],
      5,
      SCREEN,
    ),
  ).toEqual({ x: 15, y: 15, scale: 10 });
});

test("a camera at the arena's edge slides inwards, and centres on a side that fits whole", () => {
  expect(within({ x: 1, y: 1, scale: 20 }, SCREEN, { width: 100, height: 10 }, 2)).toEqual({ x: 18, y: 5, scale: 20 });
});

test("easing arrives, so that a still picture is not painted for ever", () => {
  const goal = { x: 50, y: 0, scale: 4 };
  let camera = CAMERA;
  for (let paint = 0; paint < 100; paint++) camera = eased(camera, goal, 0.1);
  expect(camera).toBe(goal);
});

test("a heading turns the short way round", () => {
  expect(mixAngle(3, -3, 0.5)).toBeCloseTo(Math.PI);
});
