import { expect, test } from "vitest";
import { ApiError } from "./client";

const shown = (problem: object) => new ApiError(422, { ...problem }).message;

test("a refused field of a request is explained without its pointer", () => {
  expect(shown({ detail: "At /sweep/steps: Give 2 to 50 values.", pointer: "/sweep/steps" })).toBe(
    "Give 2 to 50 values.",
  );
  const findings = [{ document: "request", pointer: "/values/anger", line: 1, column: 44 }];
  expect(shown({ detail: "request at /values/anger (line 1, column 44): It needs a number.", findings })).toBe(
    "It needs a number.",
  );
});

test("each finding has a line of its own, with its document and line", () => {
  const findings = [
    { document: "forests/boss", pointer: "/sequences/3/when", line: 12, column: 9 },
    { document: "scenarios/duel", pointer: "", line: 0, column: 0 },
  ];
  const detail =
    "In the baseline: forests/boss at /sequences/3/when (line 12, column 9): Unknown key in `a / b`. scenarios/duel: It is empty.";
  expect(shown({ detail, findings })).toBe(
    "In the baseline:\nforests/boss, line 12: Unknown key in `a / b`.\nscenarios/duel: It is empty.",
  );
});
