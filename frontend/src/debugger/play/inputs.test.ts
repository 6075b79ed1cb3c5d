import { expect, test } from "vitest";
import { controlFor, steering } from "./inputs";

test("on foot, keys give a direction in the arena, and opposite keys cancel", () => {
  expect(steering(new Set(["KeyW", "ArrowLeft", "ShiftLeft"]), false)).toEqual({ move: [-1, 1], sprint: true });
  expect(steering(new Set(["KeyA", "KeyD"]), false)).toEqual({ move: [0, 0], sprint: false });
});

test("in a vehicle, left is positive steering", () => {
  expect(steering(new Set(["KeyS", "KeyA", "Space"]), true)).toEqual({ throttle: -1, steer: 1, fire: true });
});

test("a control is found by its letter with Shift held, or by its key's name", () => {
  const body = {
    controls: [
      { key: "j", sequence: "attack" },
      { key: "Space", sequence: "dodge" },
    ],
  };
  expect(controlFor(body, { key: "J", code: "KeyJ" })?.sequence).toBe("attack");
  expect(controlFor(body, { key: " ", code: "Space" })?.sequence).toBe("dodge");
  expect(controlFor(body, { key: "x", code: "KeyX" })).toBeUndefined();
});
