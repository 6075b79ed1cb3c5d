import { expect, test } from "vitest";
import { withChange } from "./changes";

const setting = (agent: string, values: object) => ({ type: "set", agent, values });

test("a corrected value replaces the one before it, and no other", () => {
  const others = [setting("player", { anger: 1 }), setting("boss", { blocks: 2 })];
  const corrected = setting("boss", { anger: 9 });
  expect(withChange([setting("boss", { anger: "lots" }), ...others], corrected)).toEqual([...others, corrected]);
});
