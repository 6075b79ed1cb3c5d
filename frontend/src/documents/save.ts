import { failedWith } from "../api/client";
import { documentsChanged } from "../api/projects";
import { catchUp } from "./catchUp";
import { type Draft, idOf, isUnsaved, type Stored } from "./draft";
import { gestureOver } from "./gestures";
import { merge, type Side } from "./merge/merge";
import { moveDraft, unsavedDrafts } from "./openDrafts";
import { fetchNewName, fetchStored, putText, restoreStored } from "./server";
import { type AsideDraft, setAside } from "./setAside";

const turns = new WeakMap<Draft, Promise<unknown>>();

/** One request at a time for a draft, or a second save would conflict with the first. */
function inTurn<T>(draft: Draft, work: () => Promise<T>): Promise<T> {
  const done = (turns.get(draft) ?? Promise.resolve()).then(work, work);
  turns.set(draft, done);
  return done;
}

/**
 * Stores the draft over the revision that it has taken in, or `anew` for a document that has been deleted.
 * False if someone else got there first: the draft then holds their revision as its `conflict`.
 */
export function save(draft: Draft, anew?: "anew"): Promise<boolean> {
  return inTurn(draft, async () => {
    await readAgainIfMisread(draft);
    const saved = await store(draft, anew);
    draft.endStep();
    void documentsChanged(draft.ref.project);
    return saved;
  });
}

async function store(draft: Draft, anew?: "anew"): Promise<boolean> {
  if (draft.state.successor) return save(draft.state.successor);
  await catchUp(draft);
  if (!anew && !isUnsaved(draft.state)) return true;
  const { text, base } = draft.state;
  try {
    const stored = await putText(draft.ref, text, anew ? undefined : base.etag);
    draft.store.setState({ base: stored, conflict: undefined });
    return true;
  } catch (error) {
    if (!failedWith(error, 404, 412)) throw error;
  }
  const theirs = await fetchStored(draft.ref);
  if (!theirs && (await followRename(draft))) return store(draft);
  // A save whose answer was lost, or a revision that changed no text, is no conflict.
  if (theirs && theirs.etag !== base.etag && (theirs.text === text || theirs.text === base.text)) {
    draft.store.setState({ base: theirs, conflict: undefined });
    return store(draft);
  }
  draft.store.setState({ conflict: theirs ?? "deleted" });
  return false;
}

async function followRename(draft: Draft): Promise<boolean> {
  const name = await fetchNewName(draft.ref);
  if (name !== undefined) moveDraft(draft, name);
  return name !== undefined;
}

async function readAgainIfMisread(draft: Draft): Promise<void> {
  const { base } = draft.state;
  const stored = base.misread && (await fetchStored(draft.ref, Number(/\d+/.exec(base.etag)?.[0])));
  if (!stored) return;
  await catchUp(draft);
  draft.rebase(stored, merged(draft, stored));
}

/** The draft with another revision's changes. Its text must have caught up. */
export function merged({ ref, state }: Draft, theirs: Stored, winners?: Record<number, Side>) {
  return merge(ref.kind, { base: state.base.text, mine: state.text, theirs: theirs.text }, winners);
}

/**
 * Takes in the latest revision, unless there are unsaved changes: those meet it when they are saved, where the user
 * sees both. `merging` is for a revision that the user has just caused, which only a clash need keep waiting.
 */
export function refresh(draft: Draft, { merging = false } = {}): Promise<Stored | null> {
  return inTurn(draft, async () => {
    await readAgainIfMisread(draft);
    const stored = await fetchStored(draft.ref);
    if (!stored && !draft.state.successor) await followRename(draft);
    if (!stored || stored.etag === draft.state.base.etag) return stored;
    await gestureOver();
    await catchUp(draft);
    const { state } = draft;
    if (!isUnsaved(state) || state.text === stored.text) {
      draft.rebase(stored);
    } else if (merging || state.base.text === stored.text) {
      const { text, clashes } = merged(draft, stored);
      if (clashes.length === 0) draft.rebase(stored, { text });
    }
    await catchUp(draft);
    return stored;
  });
}

/**
 * Settles a conflict on `text`. Their revision comes in as a change from elsewhere, and the way from there to `text` is
 * the user's own step. Whatever of the draft it gives up is set aside first.
 */
export function settle(draft: Draft, theirs: Stored, text: string): void {
  const both = merged(draft, theirs);
  if (text !== both.text && text !== draft.state.text) setAside(draft);
  draft.rebase(theirs, both);
  draft.setText(text);
}

/** Gives up the unsaved changes, which are set aside and can be undone. */
export async function discard(draft: Draft): Promise<void> {
  await catchUp(draft);
  if (isUnsaved(draft.state)) setAside(draft);
  draft.endStep();
  draft.setText(draft.state.base.text);
}

/** Puts the changes of a draft that was set aside into the present one. Where they clash, they win. */
export async function bringBack(draft: Draft, { base, text }: AsideDraft): Promise<void> {
  await catchUp(draft);
  const both = merge(draft.ref.kind, { base: base.text, mine: text, theirs: draft.state.text });
  if (both.clashes.length > 0 && isUnsaved(draft.state)) setAside(draft);
  draft.endStep();
  draft.setText(both.text);
}

/** Has the server store an old revision's bytes anew, provided that `latest` is still the tag of the latest. */
export function restore(draft: Draft, revision: number, latest: string): Promise<void> {
  return inTurn(draft, async () => {
    const [before, old] = await Promise.all([fetchStored(draft.ref), fetchStored(draft.ref, revision)]);
    if (!old) throw new Error(`${idOf(draft.ref)} has no revision ${revision}.`);
    const etag = await restoreStored(draft.ref, revision, before ? latest : undefined).finally(
      () => void documentsChanged(draft.ref.project),
    );
    await discard(draft);
    if (before) draft.rebase(before);
    draft.setText(old.text);
    draft.rebase({ text: old.text, etag });
  });
}

/** Saves every draft of a project, for whatever needs the server to see them all. */
export async function saveAll(project: string): Promise<void> {
  for (const draft of unsavedDrafts(project)) {
    const saved = await save(draft).catch((error: Error) => {
      throw new Error(`${idOf(draft.ref)} could not be saved. ${error.message}`);
    });
    const { ref } = draft.state.successor ?? draft;
    if (!saved) throw new Error(`Someone else has changed ${idOf(ref)}. Choose there which version to keep.`);
  }
}
