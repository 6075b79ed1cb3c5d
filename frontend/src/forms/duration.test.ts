import { expect, test } from "vitest";
import { parseDuration, restated } from "./duration";

test.each([
  ["30f", undefined, "30f"],
  [" .5 S ", undefined, "0.5s"],
  ["30", "12f", "30f"],
  ["0,5s", undefined, "0.5s"],
  ["1,", "2s", "1s"],
  ["2", undefined, "2s"],
  ["20 to 50f", "1s", ["20f", "50f"]],
  ["20f-1s", undefined, ["20f", "1s"]],
])("%j typed over %j is %j", (typed, present, expected) => {
  expect(parseDuration(typed, present, true)).toEqual(expected);
});

test.each(["soon", "-3f", "3m", "1f to 2f"])("%j is refused where no range is allowed", (typed) => {
  expect(parseDuration(typed, undefined, false)).toBeInstanceOf(Error);
});

test("frames are restated as seconds, and the other way round", () => {
  expect(["36f", "500ms", "oops"].map(restated)).toEqual(["0.6s", "30f", ""]);
});
