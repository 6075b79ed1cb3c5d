import { documentsChanged } from "../api/projects";
import type { Rename } from "./draft";
import { gestureOver } from "./gestures";
import { draftsOf } from "./openDrafts";
import { refresh, saveAll } from "./save";
import { renameStored } from "./server";

let renames: Promise<unknown> = Promise.resolve();

/** The server renames in stored documents, so drafts are saved first and then take in the result. */
export function renameEverywhere(project: string, document: string, rename: Rename): Promise<void> {
  const work = async () => {
    await gestureOver();
    await saveAll(project);
    await renameStored(project, document, rename);
    await Promise.all(draftsOf(project).map((draft) => refresh(draft, { merging: true })));
    void documentsChanged(project);
  };
  const done = renames.then(work, work);
  renames = done;
  return done;
}
