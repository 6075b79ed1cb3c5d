import { expect, test } from "vitest";
import { Lane } from "./Lane";
import { including, ruledTicks, zoomedAt } from "./ruler";

const FIGHT = [
  { tick: 0, type: "state.entered", state: "One" },
  { tick: 1, type: "action.started", action: "slash", lock: 28 },
  { tick: 1, type: "move.started", kind: "attack", windUp: 18, active: 4, recovery: 20 },
  { tick: 10, type: "override.ignored", sequence: "taunt" },
  { tick: 10, type: "override.pending", sequence: "block" },
  { tick: 29, type: "action.cancelled", action: "slash", reason: "overridden" },
  { tick: 29, type: "override.applied", sequence: "block", discarded: ["thrust"] },
  { tick: 29, type: "action.started", action: "guard" },
  { tick: 40, type: "action.completed", action: "guard" },
  { tick: 50, type: "action.cancelled", action: "lunge", reason: "attemptTimeout" },
].map((event, index) => ({ ...event, seq: index + 1 }));

test("actions carry their frames, their lock and how they ended", () => {
  expect(new Lane().catchUp(FIGHT).actions).toEqual([
    {
      name: "slash",
      tick: 1,
      end: 29,
      lock: 28,
      move: { windUp: 18, active: 4, recovery: 20, harmful: true },
      overriding: false,
      cancelled: "overridden",
    },
    { name: "guard", tick: 29, end: 40, overriding: true },
  ]);
});

test("an override spans its wait, and names what it threw away", () => {
  expect(new Lane().catchUp(FIGHT).overrides).toMatchObject([
    { name: "taunt", tick: 10, end: 10, fate: { type: "override.ignored" }, threwAway: [] },
    { name: "block", tick: 10, end: 29, fate: { type: "override.applied" }, threwAway: ["slash", "thrust"] },
  ]);
});

test("a lane is the same however its events were batched", () => {
  const lane = new Lane();
  for (let count = 0; count <= FIGHT.length; count++) lane.catchUp(FIGHT.slice(0, count));
  expect(lane).toEqual(new Lane().catchUp(FIGHT));
});

test("the range holds still until the tick leaves it", () => {
  const range = { start: 100, span: 600 };
  expect(including(range, 500)).toBe(range);
  expect(including(range, 900)).toEqual({ start: 720, span: 600 });
  expect(including(range, 20)).toEqual({ start: 0, span: 600 });
});

test("zooming keeps the tick in place, and the ruler picks round times", () => {
  expect(zoomedAt({ start: 100, span: 600 }, 400, 2)).toEqual({ start: 250, span: 300 });
  expect(ruledTicks({ start: 100, span: 600 }, 60, 5)).toEqual([120, 240, 360, 480, 600]);
});
