import { useMemo } from "react";
import { keysIn } from "../logic/keys";
import { useWorkbench } from "../workbench";

/** The keys that the shown tree mentions, which need not be declared anywhere. */
export function useKeyNames(): string[] {
  const { file, catalogue, tree } = useWorkbench();
  const root = file.trees[tree]?.root ?? null;
  return useMemo(() => [...keysIn(root, { catalogue, format: file.format }).keys()], [root, catalogue, file.format]);
}
