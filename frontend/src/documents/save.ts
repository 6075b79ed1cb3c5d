import { failedWith } from "../api/client";
import { documentsChanged } from "../api/projects";
import { catchUp } from "./catchUp";
import { type Draft, idOf, isUnsaved, type Stored } from "./draft";
import { unsavedDrafts } from "./openDrafts";
import { fetchStored, putText } from "./server";

const saves = new WeakMap<Draft, Promise<unknown>>();

/** One request at a time for a draft, or a second save would conflict with the first. */
function inTurn<T>(draft: Draft, work: () => Promise<T>): Promise<T> {
  const done = (saves.get(draft) ?? Promise.resolve()).then(work, work);
  saves.set(draft, done);
  return done;
}

/**
 * Stores the draft over the revision that it started from or, to settle a conflict, over another.
 * False if someone else got there first: the draft then holds their revision as its `conflict`.
 */
export function save(draft: Draft, over?: Stored | "deleted"): Promise<boolean> {
  return inTurn(draft, async () => {
    await catchUp(draft);
    if (!over && !isUnsaved(draft.state)) return true;
    const { text, base } = draft.state;
    try {
      const stored = await putText(
        draft.ref,
        text,
        base.encoding,
        over === "deleted" ? undefined : (over ?? base).etag,
      );
      draft.store.setState({ base: stored, conflict: undefined });
    } catch (error) {
      if (!failedWith(error, 404, 412)) throw error;
      const theirs = await fetchStored(draft.ref);
      // A save whose answer was lost has conflicted with nothing but itself.
      draft.store.setState(
        theirs?.text === text ? { base: theirs, conflict: undefined } : { conflict: theirs ?? "deleted" },
      );
    }
    draft.endStep();
    void documentsChanged(draft.ref.project);
    return !draft.state.conflict;
  });
}

/** Takes in a revision stored from elsewhere, unless there are unsaved changes: those meet it when they are saved. */
export function refresh(draft: Draft): Promise<Stored | null> {
  return inTurn(draft, async () => {
    const stored = await fetchStored(draft.ref);
    const { state } = draft;
    const nothingToLose = !isUnsaved(state) || (state.behind !== "text" && state.text === stored?.text);
    if (stored && stored.etag !== state.base.etag && nothingToLose) draft.adopt(stored);
    return stored;
  });
}

/** Saves every draft of a project, for whatever needs the server to see them all. */
export async function saveAll(project: string): Promise<void> {
  for (const draft of unsavedDrafts(project)) {
    const saved = await save(draft).catch((error: Error) => {
      throw new Error(`${idOf(draft.ref)} could not be saved. ${error.message}`);
    });
    if (!saved) throw new Error(`Someone else has changed ${idOf(draft.ref)}. Choose there which version to keep.`);
  }
}
