import { createContext, type RefObject, useContext } from "react";
import type { Camera } from "../../canvas/useCamera";
import type { Catalogue } from "./logic/catalogue";
import type { Arrangement, Layout } from "./logic/layout";
import type { TreeFile } from "./logic/model";
import type { Item } from "./logic/outline";
import type { Folds } from "./useFolds";

/** What all the parts of the tree editor work on. */
export interface Workbench {
  file: TreeFile;
  catalogue: Catalogue;
  /** The index of the tree on the canvas. */
  tree: number;
  layout: Layout<Item>;
  folds: Folds;
  camera: RefObject<Camera | null>;
  showTree(index: number): void;
  arrange(arrangement: Arrangement): void;
}

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("This component belongs inside the tree editor.");
  return workbench;
}

/** The workbench on screen, for pasting: the page asks for that from outside the editor's components. */
export const onScreen: { workbench?: Workbench } = {};
