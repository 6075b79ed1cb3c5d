import type { Schemas } from "../api/client";
import { documentsChanged } from "../api/projects";
import { postJson, route } from "../api/untyped";
import { notifyFailure } from "../app/Failure";
import { catchUp } from "./catchUp";
import { idOf } from "./draft";
import { draftsOf } from "./openDrafts";
import { refresh, saveAll } from "./save";
import { useOpenDraft } from "./useDraft";

export interface Rename {
  what: Schemas["Rename"]["what"];
  from: string;
  to: string;
}

/** The server renames in stored documents, so drafts are saved first and then take in the result. */
export async function renameEverywhere(project: string, document: string, rename: Rename): Promise<void> {
  await saveAll(project);
  await postJson(route(project, "renames"), { ...rename, document });
  await Promise.all(draftsOf(project).map((draft) => refresh(draft).then(() => catchUp(draft))));
  void documentsChanged(project);
}

/** Renames something that the open document defines, with every reference to it in the project. It can be undone. */
export function useRename(): (rename: Rename) => Promise<boolean> {
  const draft = useOpenDraft();
  const apply = (rename: Rename) => renameEverywhere(draft.ref.project, idOf(draft.ref), rename);
  return async (rename) => {
    const steps = draft.state.past.length;
    try {
      await apply(rename);
    } catch (error) {
      notifyFailure(error);
      return false;
    }
    if (draft.state.past.length > steps) {
      draft.undoneBy({ undo: () => apply({ ...rename, from: rename.to, to: rename.from }), redo: () => apply(rename) });
    }
    return true;
  };
}
