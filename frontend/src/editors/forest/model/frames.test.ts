import { expect, test } from "vitest";
import type { Json } from "../../../documents/json";
import { timingOf } from "./frames";

const SCHEMA = {
  properties: {
    attack: { properties: { windUp: { default: "20f" }, active: { default: "4f" }, recovery: { default: "20f" } } },
    throw: { properties: { windUp: { default: "20f" }, recovery: { default: "20f" } } },
    heal: { properties: { windUp: { default: "60f" }, recovery: { default: "20f" } } },
  },
};

const phases = (action: Json) => timingOf(action, SCHEMA).phases.map(({ label, from, to }) => `${label} ${from}-${to}`);

test("phases follow one another, in any unit, with the schema's defaults", () => {
  expect(phases({ attack: { windUp: "0.5s" } })).toEqual(["Wind-up 0-30", "Active 30-34", "Recovery 34-54"]);
});

test("a throw and a heal take a frame between the wind-up and the recovery, as a swing does at the least", () => {
  expect(phases({ throw: {} })).toEqual(["Wind-up 0-20", "Release 20-21", "Recovery 21-41"]);
  expect(timingOf({ heal: {} }, SCHEMA)).toMatchObject({ length: 81, lock: { to: 81 } });
  expect(phases({ attack: { active: "0f" } })).toContain("Active 20-21");
});

test("a range shows both of its ends", () => {
  expect(phases({ duration: ["20f", "50f"] })).toEqual(["Shortest 0-20", "Longest 20-50"]);
});

test("the lock lasts until the end unless it is set, and never past it", () => {
  const locks = [{}, { lock: "10f" }, { lock: "9s" }].map(
    (lock) => timingOf({ duration: "30f", ...lock } as Json, SCHEMA).lock.to,
  );
  expect(locks).toEqual([30, 10, 30]);
});

test("an action with no set end lasts one frame, unless it waits for something", () => {
  expect(timingOf({}, SCHEMA)).toMatchObject({ length: 1, openEnded: false });
  expect(timingOf({ until: "done" }, SCHEMA).openEnded).toBe(true);
});
