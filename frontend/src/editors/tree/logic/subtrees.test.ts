import { describe, expect, test } from "vitest";
import { type Attributes, newNode, nodeAt, type TreeNode, treeFile } from "./model";
import { extract, inline } from "./subtrees";
import { branch, call, catalogueFor, edited, fileOf, pathTo } from "./testing";

const script = (code: string) => newNode("Script", { code });
const drive = (attributes: Attributes) => newNode("Drive", attributes);

describe("extracting", () => {
  const extracted = (node: TreeNode, format = 4) => {
    const file = fileOf(branch("Sequence", node), format);
    return edited(file, extract(file, catalogueFor(file), pathTo(0), "Part"));
  };

  test("shares the blackboard, in the words of the file's format", () => {
    const node = drive({ to: "{combat.target}" });
    expect(extracted(node).trees[1]).toEqual({ id: "Part", root: node });
    expect(nodeAt(extracted(node), pathTo(0))).toEqual(call("Part", { _autoremap: "true" }));
    expect(nodeAt(extracted(node, 3), pathTo(0))).toEqual(call("Part", { __shared_blackboard: "true" }));
  });

  test("keeps the file's only tree as its main one", () => {
    expect(extracted(newNode("a")).attributes).toEqual({ main_tree_to_execute: "Main" });
  });

  test("passes private keys, which sharing would hide", () => {
    const file = extracted(script("_laps += 1; note := '_laps'"));
    expect(nodeAt(file, pathTo(0))?.attributes).toMatchObject({ private_laps: "{_laps}" });
    expect(file.trees[1]?.root).toEqual(script("private_laps += 1; note := '_laps'"));
  });

  test("is refused where it would change what the tree does", () => {
    expect(() => extracted(newNode("UnsetBlackboard", { key: "x" }))).toThrow(/UnsetBlackboard cannot reach/);
  });

  test.each([3, 4])("and then inlining gives the same branch back, in format %i", (format) => {
    const node = branch("Fallback", drive({ to: "{_goal}", speed: "", _while: "_goal != home" }), script("n := 1"));
    const file = extracted(node, format);
    const back = edited(file, inline(file, catalogueFor(file), pathTo(0), file.trees[1]?.root ?? null));
    expect(nodeAt(back, pathTo(0))).toEqual(node);
  });
});

describe("inlining", () => {
  const inlined = (attributes: Attributes, body: TreeNode, others = {}) => {
    const trees = [
      { id: "Main", root: call("Part", attributes) },
      { id: "Part", root: body },
    ];
    const file = treeFile({ trees, ...others });
    return nodeAt(edited(file, inline(file, catalogueFor(file), pathTo(), body)), pathTo());
  };

  test("follows remappings into ports, scripts and conditions", () => {
    const body = branch("Sequence", drive({ to: "{=}", _skipIf: "to == 0x1F" }), script("d := distance(to, @home)"));
    expect(inlined({ to: "{enemy}", d: "{=}" }, body)).toEqual(
      branch("Sequence", drive({ to: "{enemy}", _skipIf: "enemy == 0x1F" }), script("d := distance(enemy, @home)")),
    );
  });

  test("reads format 3's bare remappings", () => {
    expect(inlined({ goal: "enemy" }, drive({ to: "{goal}" }), { format: 3 })).toEqual(drive({ to: "{enemy}" }));
  });

  test("keeps the subtree's own keys apart from the caller's, and leaves enumerations alone", () => {
    const body = branch("Sequence", newNode("Find", { found: "{target}" }), script("mode := FAST; x := target"));
    expect(inlined({ x: "{x}" }, body)).toEqual(
      branch("Sequence", newNode("Find", { found: "{Part_target}" }), script("Part_mode := FAST; x := Part_target")),
    );
  });

  test("puts a literal, or a port's default, straight into the ports that only read it", () => {
    const models = [{ id: "Part", category: "SubTree", ports: [{ name: "pace", direction: "input", default: "5" }] }];
    expect(inlined({ goal: "3;4" }, drive({ to: "{goal}", speed: "{pace}" }), { models })).toEqual(
      drive({ to: "3;4", speed: "5" }),
    );
  });

  test("sets a literal once when a script uses it", () => {
    expect(inlined({ laps: "3" }, script("laps -= 1"))).toEqual(
      branch("Sequence", branch("RunOnce", script("Part_laps := 3")), script("Part_laps -= 1")),
    );
  });

  test("keeps the call's conditions outside the subtree's own", () => {
    const body = drive({ _skipIf: "b" });
    expect(inlined({ _autoremap: "true", _skipIf: "a" }, body)).toEqual(newNode("Sequence", { _skipIf: "a" }, [body]));
  });

  test("is refused where a nested subtree would lose the keys that it shares", () => {
    expect(() => inlined({}, call("Inner", { _autoremap: "true" }))).toThrow(/Inline that one first/);
  });
});
