import type { Change } from "../../../documents/edits";
import { isObject, type Json, listAt, type Path } from "../../../documents/json";
import type { Catalogue } from "./catalogue";
import { addNodes, copyOf, nodesAt } from "./changes";
import { selectedBranches, type TreeFile, type TreeNode } from "./model";

export function copyBranches(file: TreeFile, selection: Path[]): Json {
  return { nodes: nodesAt(file, selectedBranches(file, selection)).map(copyOf) };
}

/** Pastes into the selected node, or beside it if that is what was copied, as when duplicating. */
export function pasteBranches(
  file: TreeFile,
  catalogue: Catalogue,
  selection: Path[],
  root: Path,
  clip: Json,
): Change | undefined {
  const nodes = listAt(clip, ["nodes"]);
  if (nodes.length === 0 || !nodes.every(isNode)) return undefined;
  const beside = JSON.stringify(copyBranches(file, selection)) === JSON.stringify({ nodes });
  return addNodes(file, catalogue, selectedBranches(file, selection).at(-1) ?? root, nodes.map(copyOf), beside);
}

function isNode(value: Json): value is TreeNode {
  return (
    isObject(value) &&
    typeof value.type === "string" &&
    isObject(value.attributes) &&
    Object.values(value.attributes).every((text) => typeof text === "string") &&
    Array.isArray(value.children) &&
    value.children.every(isNode)
  );
}
