import { useMemo } from "react";
import { useVocabulary } from "../../../forms/vocabulary";
import { keysIn } from "../logic/keys";
import { useWorkbench } from "../workbench";

/** The keys that a tree of the file mentions, which need not be declared anywhere. It is the shown one unless given. */
export function useKeyNames(index?: number): string[] {
  const { file, catalogue, tree } = useWorkbench();
  const { enums } = useVocabulary();
  const root = file.trees[index ?? tree]?.root ?? null;
  return useMemo(
    () => keysIn(root, catalogue, file.format).filter((key) => !enums.some(({ name }) => name === key)),
    [root, catalogue, file.format, enums],
  );
}
