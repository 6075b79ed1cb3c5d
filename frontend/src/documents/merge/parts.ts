/** A document's text, cut along its structure so that two people's changes can be told apart. */
export type Part = Value | Space | Group | List;

export interface Value {
  sort: "value";
  text: string;
}

/** White space, with any JSON comments in it. */
export interface Space {
  sort: "space";
  text: string;
}

/** Parts that always come together and in one order, such as a field's key and its value. */
export interface Group {
  sort: "object" | "array" | "element" | "member";
  text: string;
  parts: Part[];
  join(texts: string[]): string;
}

export interface List {
  sort: "list";
  text: string;
  members: Member[];
  /** False where two lists that were written apart, such as two ranges, make no sense as one. */
  joinable: boolean;
  join(texts: string[]): string;
}

export interface Member extends Group {
  /** A field's key or an attribute's name. No two members share one, and their order means nothing. */
  key?: string;
  /** What an item is called, which other items may be too. */
  name?: string;
  /** Whether the name is meant to be the only one of its kind, as a sequence's is and a node's type is not. */
  unique?: boolean;
  /** Its text without its key or name, for a member that has enough of it to be recognised by after a rename. */
  body?: string;
}

export const value = (text: string): Value => ({ sort: "value", text });
export const space = (text: string): Space => ({ sort: "space", text });

export function group(sort: Group["sort"], parts: Part[], join = (texts: string[]) => texts.join("")): Group {
  return { sort, parts, join, text: join(parts.map(({ text }) => text)) };
}

/** Joins texts so that a `//` comment which ends one cannot swallow the start of the next. */
export function glue(texts: string[]): string {
  const swallows = (text: string, next: string) =>
    text.includes("//", Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"))) && !/^[ \t]*[\r\n]/.test(next);
  const pieces = texts.filter(Boolean);
  return pieces.map((text, index) => (swallows(pieces[index - 1] ?? "", text) ? `\n${text}` : text)).join("");
}

export const wordsOf = (text: string): string[] => text.match(/"(?:[^"\\]|\\.)*"|[^\s",]+|"/g) ?? [];

/** What a text says, whatever its layout. */
export const essence = (text: string): string => wordsOf(text).join("");
