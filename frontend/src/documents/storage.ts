import { keysOn, type Shelf, shelfPrefix } from "../api/shelves";
import { type DocumentRef, idOf } from "./draft";

const prefixOf = (shelf: Shelf, project: string): string => `${shelfPrefix(shelf)}${project}/`;

export const storageKey = (ref: DocumentRef, shelf: Shelf = "draft"): string =>
  prefixOf(shelf, ref.project) + idOf(ref);

export function readShelf(ref: DocumentRef, shelf: Shelf): unknown {
  try {
    return JSON.parse(localStorage.getItem(storageKey(ref, shelf)) ?? "");
  } catch {
    return undefined;
  }
}

/** False if the browser has no room. Steps of undo give way to work, those of other projects and users too. */
export function writeShelf(ref: DocumentRef, shelf: Shelf, content: unknown): boolean {
  const text = JSON.stringify(content);
  if (tryToWrite(storageKey(ref, shelf), text)) return true;
  if (shelf === "undo") return false;
  for (const key of Object.keys(localStorage)) if (key.startsWith("thicket.undo")) localStorage.removeItem(key);
  return tryToWrite(storageKey(ref, shelf), text);
}

function tryToWrite(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const clearShelf = (ref: DocumentRef, shelf: Shelf): void => localStorage.removeItem(storageKey(ref, shelf));

export function onShelf(project: string, shelf: Shelf): DocumentRef[] {
  const prefix = prefixOf(shelf, project);
  return keysOn(shelf)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => refOf(project, key.slice(prefix.length)));
}

export function refOf(project: string, id: string): DocumentRef {
  const [kind = "", ...name] = id.split("/");
  return { project, kind, name: name.join("/") };
}
