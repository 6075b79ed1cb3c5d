import { expect, test } from "vitest";
import { gaps, settledFlags } from "./odds";

test("each stretch with no move is one gap", () => {
  const samples = [0, 1, 1, 0, 0].map((chance, value) => ({ value, chances: { combo: chance } }));
  expect(gaps(samples)).toEqual([
    { from: 0, to: 0 },
    { from: 3, to: 4 },
  ]);
});

test("only a priority sequence's plain want of a flag is taken as met", () => {
  const priority = (when: string) => ({ pick: "priority", when });
  const sequences = [priority("!target.exists"), priority("opened == false"), priority("!a && b"), { when: "!hurt" }];
  expect(settledFlags(sequences)).toEqual({ "target.exists": true, opened: true });
});
