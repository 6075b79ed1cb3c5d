import { userName } from "./login";

/** What the browser keeps for a document: its unsaved draft, its steps of undo, and the drafts that were set aside. */
export type Shelf = "draft" | "undo" | "aside";

/** Each user has their own, so that the next person at this browser does not get them. */
export function shelfPrefix(shelf: Shelf): string {
  const user = userName();
  return `thicket.${shelf}${user === undefined ? "" : `@${user}`}:`;
}

/** The storage keys of what this user has on these shelves, in every project. */
export const keysOn = (...shelves: Shelf[]): string[] =>
  Object.keys(localStorage).filter((key) => shelves.some((shelf) => key.startsWith(shelfPrefix(shelf))));
