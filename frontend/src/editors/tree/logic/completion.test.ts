import { expect, test } from "vitest";
import { enumChoices } from "./enums";
import { keysIn } from "./keys";
import { newNode } from "./model";
import { branch, call, catalogueFor, fileOf } from "./testing";

test("keys are found in ports, remaps, scripts and conditions, and nothing else is taken for one", () => {
  const root = branch(
    "Sequence",
    newNode("Drive", { to: "{=}", speed: "fast", _skipIf: "laps == 0x1F" }),
    newNode("Script", { code: "gap := distance(to, @home); note := 'text'; on := true" }),
    call("Part", { goal: "{enemy}" }),
  );
  expect(keysIn(root, catalogueFor(fileOf(root)), 4)).toEqual(["to", "laps", "gap", "@home", "note", "on", "enemy"]);
  expect(keysIn(call("Part", { goal: "enemy" }), catalogueFor(fileOf(null)), 3)).toEqual(["enemy"]);
});

const ENUMS = [
  { name: "CALM", type: "Mood" },
  { name: "ANGRY", type: "Mood" },
  { name: "RED", type: "Colour" },
];

test.each([
  ["Switch2", "case_2", "string", 4, ["CALM", "ANGRY", "RED"]],
  ["Switch2", "variable", "string", 4, []],
  ["Switch2", "case_2", "string", 3, []],
  ["Emote", "mood", "enum game::Mood", 4, ["CALM", "ANGRY"]],
  ["Emote", "mood", "BadMood", 4, []],
])("%s's port %s of type %s, in format %i, is offered %j", (node, name, type, format, offered) => {
  expect(enumChoices(newNode(node), { name, type, direction: "input" }, ENUMS, format)).toEqual(offered);
});
