import { describe, expect, test } from "vitest";
import { applyEdits, type Change } from "../../../documents/edits";
import { at, type Json, type Path } from "../../../documents/json";
import { copy, paste } from "./clipboard";
import { moveTo, nudge } from "./moving";
import { inheritance, locate, sequenceIds, shares } from "./parts";

const FOREST = {
  actions: { a: { duration: "1f" }, b: {}, c: {}, unused: {} },
  sequences: [
    { id: "combo", steps: ["a", { choose: [{ steps: ["b"] }, { steps: [{ jump: "end" }] }] }, "c"] },
    { id: "end", steps: ["c", { jump: "combo" }] },
  ],
  reactions: [{ on: "hit", sequence: "end" }],
};
const STEPS = ["sequences", 0, "steps"];
const OPTION_STEPS = [...STEPS, 1, "choose", 0, "steps"];

function applied(forest: Json, change: Change | undefined) {
  const result = applyEdits(forest, change?.edits ?? []);
  return { result, selected: change?.select?.map((path: Path) => at(result, path)) };
}

describe("moving", () => {
  test("steps from both sides of a branch go into it, in order, and stay selected", () => {
    const { result, selected } = applied(
      FOREST,
      moveTo(
        [
          [...STEPS, 2],
          [...STEPS, 0],
        ],
        [...OPTION_STEPS, 0],
      ),
    );
    expect(at(result, STEPS)).toEqual([{ choose: [{ steps: ["a", "c", "b"] }, { steps: [{ jump: "end" }] }] }]);
    expect(selected).toEqual(["a", "c"]);
  });

  test("a branch cannot go into itself", () => {
    expect(moveTo([[...STEPS, 1]], [...OPTION_STEPS, 0])).toBeUndefined();
  });

  test("a drop beside its own place changes nothing", () => {
    expect(moveTo([[...STEPS, 0]], [...STEPS, 1])?.edits).toEqual([]);
  });

  test("a nudge swaps neighbours, and stops at the end", () => {
    expect(sequenceIds(applied(FOREST, nudge(FOREST, [["sequences", 0]], 1)).result)).toEqual(["end", "combo"]);
    expect(nudge(FOREST, [["sequences", 1]], 1)).toBeUndefined();
  });
});

describe("pasting", () => {
  test("a reaction brings along the sequences and actions that it needs, even round a cycle", () => {
    const other = { actions: { a: { duration: "9f" } } };
    const { result } = applied(other, paste(other, [], copy(FOREST, [["reactions", 0]])));
    expect(result).toEqual({
      ...FOREST,
      actions: { a: { duration: "9f" }, b: {}, c: {} },
      sequences: FOREST.sequences.toReversed(),
    });
  });

  test("a copy in the same forest takes a name of its own", () => {
    const selection = [
      ["sequences", 0],
      ["actions", "a"],
    ];
    const { result } = applied(FOREST, paste(FOREST, selection, copy(FOREST, selection)));
    expect(sequenceIds(result)).toEqual(["combo", "combo2", "end"]);
    expect(at(result, ["actions", "a2"])).toEqual(FOREST.actions.a);
  });

  test("steps go after the selected step, or else into a new sequence", () => {
    const clip = copy(FOREST, [[...STEPS, 0]]);
    expect(at(applied(FOREST, paste(FOREST, [[...OPTION_STEPS, 0]], clip)).result, OPTION_STEPS)).toEqual(["b", "a"]);
    expect(applied(FOREST, paste(FOREST, [], clip)).selected).toEqual([{ id: "pasted", steps: ["a"] }]);
  });

  test.each<Json>(["text", 3, { keys: { a: {} } }])("%j does not belong in a forest", (clip) => {
    expect(paste(FOREST, [], clip)).toBeUndefined();
  });
});

test("a finding belongs to the innermost part around it", () => {
  expect(locate(FOREST, [...STEPS, 1, "choose", 0, "when"])).toEqual([...STEPS, 1, "choose", 0]);
  expect(locate(FOREST, ["actions", "steps", "duration"])).toEqual(["actions", "steps"]);
  expect(locate(FOREST, ["computed", "hurt"])).toEqual([]);
});

test("the nearest forest's definition is the one inherited", () => {
  const bases = [
    { from: "root", value: FOREST },
    { from: "middle", value: { actions: { b: { duration: "2f" } } } },
  ];
  const { actions, replaced } = inheritance({ actions: { a: {} } }, bases);
  expect([...actions].map(([name, { from }]) => `${name} from ${from}`)).toEqual([
    "b from middle",
    "c from root",
    "unused from root",
  ]);
  expect([...replaced]).toEqual([["actions/a", "root"]]);
});

test("a branch shows percentages only where they always hold", () => {
  expect(shares({ choose: [{ weight: 3 }, {}, { weight: -1 }] }, undefined)).toEqual([0.75, 0.25, 0]);
  expect(shares({ choose: [{ when: "hurt" }, {}] }, undefined)).toBeUndefined();
  expect(shares({ choose: [{}, {}] }, "highest")).toBeUndefined();
});
