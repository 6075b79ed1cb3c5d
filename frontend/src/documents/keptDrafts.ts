import { userName } from "../api/login";
import { type DocumentRef, type DraftState, idOf, isUnsaved, type Stored, versionIn } from "./draft";
import { type Version, versionOf } from "./version";

// Unsaved drafts are written to the browser's storage on every change, so that they outlive the tab.

export interface KeptDraft {
  base: Stored;
  version: Version;
}

/** Each user has their own, so that the next person at this browser does not get them. */
function prefixOf(project: string): string {
  const user = userName();
  return `thicket.draft${user === undefined ? "" : `@${user}`}:${project}/`;
}

export const storageKey = (ref: DocumentRef): string => prefixOf(ref.project) + idOf(ref);

/** False if the browser has no room for it. */
export function keep(ref: DocumentRef, state: DraftState): boolean {
  try {
    if (!isUnsaved(state)) {
      forget(ref);
      return true;
    }
    const version = state.behind === "text" ? versionIn(state) : { text: state.text };
    localStorage.setItem(storageKey(ref), JSON.stringify({ base: state.base, version }));
    return true;
  } catch {
    return false;
  }
}

export function forget(ref: DocumentRef): void {
  localStorage.removeItem(storageKey(ref));
}

export function keptDraft(ref: DocumentRef): KeptDraft | undefined {
  try {
    const { base, version }: KeptDraft = JSON.parse(localStorage.getItem(storageKey(ref)) ?? "");
    if (typeof base.text !== "string" || typeof version.text !== "string") return undefined;
    return { base, version: version.behind === "text" ? version : versionOf(ref.kind, version.text) };
  } catch {
    return undefined;
  }
}

export function keptIn(project: string): DocumentRef[] {
  const prefix = prefixOf(project);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => refOf(project, key.slice(prefix.length)));
}

export function refOf(project: string, id: string): DocumentRef {
  const [kind = "", ...name] = id.split("/");
  return { project, kind, name: name.join("/") };
}
