import { expect, test } from "vitest";
import { newNode, treeFile } from "../editors/tree/logic/model";
import { instanceOf, openAtFirst } from "./expand";
import { expandStatuses, statusesOf } from "./statuses";

const call = (id: string) => newNode("SubTree", { ID: id });
const file = (id: string, root: ReturnType<typeof newNode>) => treeFile({ trees: [{ id, root }] });
const off = { ...newNode("Fallback", {}, [newNode("Wait")]), disabled: true };
const files = new Map([
  ["trees/main.xml", file("Main", newNode("Sequence", {}, [off, call("Aim"), call("Aim")]))],
  ["trees/aim.xml", file("Aim", newNode("Inverter", {}, [newNode("Look")]))],
]);

test("nodes are numbered without what is switched off, yet keep their place in the file", () => {
  const calls = instanceOf(files, "Main")?.children;
  expect(calls?.map(({ number, path }) => [number, path.at(-1)])).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test("each call of a subtree has statuses of its own", () => {
  const statusOf = statusesOf([
    { document: "trees/main.xml", tree: "Main", path: [], statuses: "RsR" },
    { document: "trees/aim.xml", tree: "Aim", path: [2], statuses: "2R" },
  ]);
  const looks = instanceOf(files, "Main")?.children.flatMap((each) => each.called?.()?.children ?? []);
  expect(looks?.map(({ document, instance, number }) => [document, statusOf(instance, number).word])).toEqual([
    ["trees/aim.xml", "idle"],
    ["trees/aim.xml", "running"],
  ]);
});

test("a count repeats the letter after it", () => {
  expect(expandStatuses("2RS12.F")).toBe("RRS............F");
});

test("a tree that calls itself opens only so far", () => {
  const endless = instanceOf(new Map([["trees/a.xml", file("A", newNode("Inverter", {}, [call("A")]))]]), "A");
  expect(endless && openAtFirst(endless, 20).size).toBe(9);
});
