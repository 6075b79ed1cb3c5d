import type { SceneAgent } from "../../live/model";

// Keys are named by their place on the keyboard, so that WASD is a cluster on every layout.
const UP = ["KeyW", "ArrowUp"];
const DOWN = ["KeyS", "ArrowDown"];
const LEFT = ["KeyA", "ArrowLeft"];
const RIGHT = ["KeyD", "ArrowRight"];
const SPRINT = ["ShiftLeft", "ShiftRight"];
const FIRE = ["Space"];

export function steers(code: string, vehicle: boolean): boolean {
  return [UP, DOWN, LEFT, RIGHT, vehicle ? FIRE : SPRINT].some((keys) => keys.includes(code));
}

/** The fields of an `input` command that the held keys amount to. */
export function steering(held: ReadonlySet<string>, vehicle: boolean) {
  const down = (keys: string[]) => Number(keys.some((key) => held.has(key)));
  const [x, y] = [down(RIGHT) - down(LEFT), down(UP) - down(DOWN)];
  if (vehicle) return { throttle: y, steer: 0 - x, fire: down(FIRE) > 0 };
  return { move: [x, y], sprint: down(SPRINT) > 0 };
}

/** The body's control that a key works, if any. */
export function controlFor({ controls }: SceneAgent, { key, code }: Pick<KeyboardEvent, "key" | "code">) {
  const names = [key.toLowerCase(), code.toLowerCase()];
  return controls.find((control) => names.includes(control.key.toLowerCase()));
}
