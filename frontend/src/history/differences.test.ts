import { expect, test } from "vitest";
import { differences } from "./differences";

const [a, b, c] = [{ id: "a", weight: 1 }, { id: "b", steps: ["x", "y"] }, { id: "c" }];

test("a change is named by the ids on the way to it, however the list has shifted", () => {
  expect(differences({ sequences: [a, b] }, { sequences: [c, { ...a, weight: 3 }, b] })).toEqual([
    { change: "added", place: ["sequences", "c"], after: c },
    { change: "changed", place: ["sequences", "a", "weight"], before: 1, after: 3 },
  ]);
});

test("a reordered item is one move", () => {
  expect(differences([a, b, c], [b, c, a])).toEqual([{ change: "moved", place: ["a"], before: 1, after: 3 }]);
});

test("a step put in the middle leaves its neighbours alone", () => {
  expect(differences(["x", "y"], ["x", "new", "y"])).toEqual([{ change: "added", place: ["new"], after: "new" }]);
});

test("a position changes as a whole, and the order of fields is no change", () => {
  expect(differences({ at: [1, 2], n: 1 }, { n: 1, at: [2, 3] })).toEqual([
    { change: "changed", place: ["at"], before: [1, 2], after: [2, 3] },
  ]);
});
