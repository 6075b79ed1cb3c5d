import { documentsChanged } from "../api/projects";
import type { Draft, FileChange, Rename, WideChange } from "./draft";
import { gestureOver } from "./gestures";
import { merge } from "./merge/merge";
import { draftsOf } from "./openDrafts";
import { refresh, saveAll } from "./save";
import { fetchStored, putTogether, renameStored } from "./server";
import { refOf } from "./storage";

/** Someone has changed what a change was about to. */
export class Overtaken extends Error {}

let latest: Promise<unknown> = Promise.resolve();

/** The server works on stored documents, so drafts are saved first and then take in the result. */
function onTheServer(project: string, change: () => Promise<void>): Promise<void> {
  const work = async () => {
    await gestureOver();
    await saveAll(project);
    await change();
    await Promise.all(draftsOf(project).map((draft) => refresh(draft, { merging: true })));
    void documentsChanged(project);
  };
  const done = latest.then(work, work);
  latest = done;
  return done;
}

export const renameEverywhere = (project: string, document: string, rename: Rename): Promise<void> =>
  onTheServer(project, () => renameStored(project, document, rename));

export const changeFiles = (project: string, files: FileChange[]): Promise<void> =>
  onTheServer(project, async () => {
    const changed = files.map(async ({ document, before, after }) => {
      const ref = refOf(project, document);
      const stored = await fetchStored(ref);
      const both = stored && merge(ref.kind, { base: before, mine: after, theirs: stored.text });
      if (!both || both.clashes.length > 0) throw new Overtaken(`${document} has been changed since.`);
      return { document, text: both.text, etag: stored.etag };
    });
    await putTogether(project, await Promise.all(changed));
  });

/** Saves changes to several documents that must never be saved apart, as one step of this draft's undo. */
export async function changeTogether(draft: Draft, files: FileChange[]): Promise<void> {
  await changeFiles(draft.ref.project, files);
  draft.madeWidely({ files });
}

export function reversed(change: WideChange): WideChange {
  return "rename" in change
    ? { rename: { ...change.rename, from: change.rename.to, to: change.rename.from } }
    : { files: change.files.map((file) => ({ ...file, before: file.after, after: file.before })) };
}
