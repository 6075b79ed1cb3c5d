import { type Edit, rename, set } from "../../../documents/edits";
import type { Path } from "../../../documents/json";
import { childPath, isCall, type Model, rootPath, type TreeFile, type TreeNode } from "./model";

// Edits of the node types that a file declares, which carry the file's nodes along.

export function renameType(file: TreeFile, index: number, id: string): Edit[] {
  const uses = usesOf(file, file.models[index]).map((path) => set([...path, "type"], id));
  return [set(["models", index, "id"], id), ...uses];
}

export function renamePort(file: TreeFile, index: number, port: number, name: string): Edit[] {
  const model = file.models[index];
  const uses = usesOf(file, model).map((path) => rename([...path, "attributes", model?.ports[port]?.name ?? ""], name));
  return [set(["models", index, "ports", port, "name"], name), ...uses];
}

function usesOf(file: TreeFile, model: Model | undefined): Path[] {
  const within = (node: TreeNode, path: Path): Path[] => [
    ...((isCall(node) ? node.attributes.ID : node.type) === model?.id ? [path] : []),
    ...node.children.flatMap((child, index) => within(child, childPath(path, index))),
  ];
  return file.trees.flatMap(({ root }, index) => (root ? within(root, rootPath(index)) : []));
}
