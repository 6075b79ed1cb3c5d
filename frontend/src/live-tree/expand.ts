import type { Path } from "../documents/json";
import { childPath, isCall, rootPath, type TreeFile, type TreeNode } from "../editors/tree/logic/model";

/** A run's tree files by document, the one that it started from first. */
export type Files = ReadonlyMap<string, TreeFile>;

/** A node of a running tree. One that is in a subtree appears once for each call. */
export interface LiveNode {
  id: string;
  node: TreeNode;
  document: string;
  tree: string;
  path: Path;
  /** The numbers of the calls that lead to its tree, joined by dots. */
  instance: string;
  /** Its place in its own tree, counting parents first and leaving out what is switched off. */
  number: number;
  children: LiveNode[];
  /** The root of the tree that it calls, made when first asked for. */
  called?: () => LiveNode | undefined;
}

export function instanceOf(files: Files, tree: string, instance = ""): LiveNode | undefined {
  const found = find(files, tree);
  if (!found?.root || found.root.disabled) return undefined;
  const { document } = found;
  let count = 0;

  const build = (node: TreeNode, path: Path): LiveNode => {
    const number = count++;
    const children = node.children.flatMap((child, index) =>
      child.disabled ? [] : build(child, childPath(path, index)),
    );
    const live: LiveNode = { id: `node-${instance}-${number}`, node, document, tree, path, instance, number, children };
    // Format 3 also calls a tree by using its name as an action's.
    const callee = isCall(node) ? node.attributes.ID : node.children.length === 0 ? node.type : undefined;
    if (callee && find(files, callee, true)) {
      let root: LiveNode | undefined;
      live.called = () => (root ??= instanceOf(files, callee, instance ? `${instance}.${number}` : `${number}`));
    }
    return live;
  };
  return build(found.root, rootPath(found.index));
}

function find(files: Files, id: string, named = false) {
  for (const [document, { trees }] of files) {
    const index = trees.findLastIndex((tree) => tree.id === id || (tree.id === null && !named));
    if (index >= 0) return { document, index, root: trees[index]?.root };
  }
  return undefined;
}

/** The calls to show open at first: level by level, until so many nodes show. The rest open on request. */
export function openAtFirst(root: LiveNode, most: number): Set<string> {
  const open = new Set<string>();
  const queue = [root];
  for (const { id, children, called } of queue) {
    for (const child of children) queue.push(child);
    const inner = queue.length < most ? called?.() : undefined;
    if (inner) {
      open.add(id);
      queue.push(inner);
    }
  }
  return open;
}
