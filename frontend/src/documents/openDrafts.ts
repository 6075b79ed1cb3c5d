import { create } from "zustand";
import { notifyFailure } from "../app/Failure";
import { keepCaughtUp } from "./catchUp";
import { type DocumentRef, Draft, isUnsaved, type Stored } from "./draft";
import { forget, keep, keptDraft, keptIn, storageKey } from "./keptDrafts";
import { fetchStored } from "./server";

/** Drafts stay open when their page is left, so that their history of undo is still there on coming back. */
const drafts = new Map<string, Draft>();

/** The storage keys of the drafts that differ from what is stored, in any tab. */
const useUnsavedKeys = create<Record<string, boolean>>(() =>
  Object.fromEntries(Object.keys(localStorage).map((key) => [key, true])),
);

/** Drafts for which the browser's storage had no room. */
const unkept = new Set<Draft>();
let followingAnotherTab = false;

export const useIsUnsaved = (ref: DocumentRef): boolean => useUnsavedKeys((keys) => keys[storageKey(ref)] ?? false);

export const draftIfOpen = (ref: DocumentRef): Draft | undefined => drafts.get(storageKey(ref));

/** The document's draft: the open one, the one kept from an earlier visit, or a new one from what is stored. */
export function openDraft(ref: DocumentRef, stored?: Stored | null): Draft | undefined {
  const open = draftIfOpen(ref);
  if (open) return open;
  const kept = keptDraft(ref);
  const base = kept?.base ?? stored;
  if (!base) return undefined;
  const draft = new Draft(ref, base);
  if (kept) draft.advance(kept.version);
  drafts.set(storageKey(ref), draft);
  keepCaughtUp(draft);
  draft.store.subscribe((now, before) => {
    if (now.text !== before.text || now.model !== before.model || now.base !== before.base) keepSafe(draft);
  });
  return draft;
}

function keepSafe(draft: Draft): void {
  if (followingAnotherTab || draftIfOpen(draft.ref) !== draft) return;
  useUnsavedKeys.setState({ [storageKey(draft.ref)]: isUnsaved(draft.state) });
  if (keep(draft.ref, draft.state)) {
    unkept.delete(draft);
  } else if (!unkept.has(draft)) {
    unkept.add(draft);
    notifyFailure(
      `The browser has no room to keep your draft of ${draft.ref.name}. Save it before you close this tab.`,
    );
  }
}

export function closeDraft(ref: DocumentRef): void {
  const draft = draftIfOpen(ref);
  if (draft) unkept.delete(draft);
  drafts.delete(storageKey(ref));
  forget(ref);
  useUnsavedKeys.setState({ [storageKey(ref)]: false });
}

export const draftsOf = (project: string): Draft[] => [...drafts.values()].filter(({ ref }) => ref.project === project);

export function unsavedDrafts(project: string): Draft[] {
  for (const ref of keptIn(project)) openDraft(ref);
  return draftsOf(project).filter((draft) => isUnsaved(draft.state));
}

/** For a project that has been deleted, so that its drafts do not turn up in a new one of the same name. */
export function discardDrafts(project: string): void {
  for (const ref of [...keptIn(project), ...draftsOf(project).map((draft) => draft.ref)]) closeDraft(ref);
}

/** Two tabs on one document share its draft, so neither overwrites what the other has kept. */
async function followAnotherTab(draft: Draft): Promise<void> {
  const stored = keptDraft(draft.ref) ? undefined : await fetchStored(draft.ref).catch(() => undefined);
  const kept = keptDraft(draft.ref);
  followingAnotherTab = true;
  if (kept) {
    draft.store.setState({ base: kept.base });
    draft.advance(kept.version, { merge: "another tab" });
  } else if (stored) {
    draft.adopt(stored);
  }
  followingAnotherTab = false;
}

window.addEventListener("storage", ({ key, newValue }) => {
  if (key === null) return;
  useUnsavedKeys.setState({ [key]: newValue !== null });
  const draft = drafts.get(key);
  if (draft) void followAnotherTab(draft);
});

window.addEventListener("beforeunload", (event) => {
  if (unkept.size > 0) event.preventDefault();
});
