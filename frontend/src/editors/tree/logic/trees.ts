import { type Change, type Edit, insert, remove, set } from "../../../documents/edits";
import { freshName } from "../../../documents/json";
import { MAIN_TREE, type TreeFile, type TreeNode } from "./model";

// Edits of a file as a whole: its trees and its includes.

/** A lone tree is the main one without saying so, and may have no name. It needs both before it has company. */
export function addTree(file: TreeFile, id: string, root: TreeNode | null): Edit[] {
  const edits = [insert(["trees", file.trees.length], { id, root })];
  const [only] = file.trees;
  if (only && file.trees.length === 1) {
    const name = only.id ?? freshName("Main", [id]);
    if (only.id === null) edits.push(set(["trees", 0, "id"], name));
    if (file.attributes[MAIN_TREE] === undefined) edits.push(set(["attributes", MAIN_TREE], name));
  }
  return edits;
}

/** Removes a tree with the declaration of its ports. If it was the main tree, the first of the rest takes over. */
export function removeTree(file: TreeFile, index: number): Change {
  const id = file.trees[index]?.id;
  const model = file.models.findIndex((each) => each.category === "SubTree" && each.id === id);
  const heir = file.trees.find((_, other) => other !== index)?.id ?? undefined;
  return {
    edits: [
      remove(["trees", index]),
      ...(model >= 0 ? [remove(["models", model])] : []),
      ...(file.attributes[MAIN_TREE] === id ? [set(["attributes", MAIN_TREE], heir)] : []),
    ],
    select: [],
  };
}

/** The name of the file that an include in `from` leads to. */
export function resolveInclude(from: string, path: string): string {
  const steps = from.split("/").slice(0, -1);
  for (const step of path.split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}

/** Includes the file `to` in the file `from`, unless it is there already. */
export function include(file: TreeFile, from: string, to: string): Edit[] {
  if (to === from || file.includes.some(({ path }) => resolveInclude(from, path) === to)) return [];
  const folders = from.split("/").slice(0, -1);
  const steps = to.split("/");
  let shared = 0;
  while (shared < folders.length && folders[shared] === steps[shared]) shared++;
  const path = [...folders.slice(shared).map(() => ".."), ...steps.slice(shared)].join("/");
  return [insert(["includes", file.includes.length], { path })];
}
