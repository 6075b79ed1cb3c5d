import { useNavigate } from "react-router";
import { notifyFailure } from "../../app/Failure";
import type { Path } from "../../documents/json";
import { useDocument } from "../../documents/useDraft";
import { branchOf, isCall, MAIN_TREE, nodeAt, treeFile } from "./logic/model";
import { inline } from "./logic/subtrees";
import { removeTree } from "./logic/trees";
import { fetchTreeFile, treeAddress } from "./stored";
import type { Workbench } from "./workbench";

/** Following and inlining calls, whose trees may be in this file or in another. */
export function useSubtrees({ file, catalogue, showTree }: Workbench) {
  const { project, change, current } = useDocument();
  const navigate = useNavigate();

  function target(path: Path) {
    const call = nodeAt(file, path);
    const id = call?.attributes.ID ?? "";
    return {
      id,
      index: file.trees.findIndex((tree) => tree.id === id),
      document: call && catalogue.typeOf(call)?.document,
    };
  }
  const missing = (id: string) => new Error(`No file of this project has a tree called "${id}".`);

  async function inlineCall(path: Path, andDelete: boolean) {
    const { id, index, document } = target(path);
    const home = index >= 0 ? file : document ? await fetchTreeFile(project, document) : undefined;
    const tree = home?.trees.find((each) => each.id === id);
    if (!tree) throw missing(id);
    const now = treeFile(current().model);
    if (nodeAt(now, path) !== nodeAt(file, path)) return;
    const outcome = inline(now, catalogue, path, tree.root);
    if ("refusal" in outcome) throw new Error(outcome.refusal);
    if (!andDelete) return change(outcome);
    const caller = Number(path[1]);
    const select = [path.with(1, caller > index ? caller - 1 : caller)];
    change({ edits: [...outcome.edits, ...removeTree(now, index).edits], select });
  }

  return {
    open(path: Path) {
      const { id, index, document } = target(path);
      if (index >= 0) showTree(index);
      else if (document) navigate(treeAddress(project, document, id));
      else notifyFailure(missing(id));
    },
    inline: (path: Path, andDelete: boolean) => inlineCall(path, andDelete).catch(notifyFailure),
    /** Whether the tree is one of this file's that nothing else in it needs. */
    isLastCall(path: Path): boolean {
      const { id, index } = target(path);
      const calls = file.trees
        .flatMap((tree) => branchOf(tree.root))
        .filter((node) => isCall(node) && node.attributes.ID === id);
      return index >= 0 && index !== path[1] && file.attributes[MAIN_TREE] !== id && calls.length === 1;
    },
  };
}
