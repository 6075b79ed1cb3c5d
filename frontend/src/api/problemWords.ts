/** An RFC 9457 problem, with whatever members its route adds. */
export type Problem = { title?: string; detail?: string } & Record<string, unknown>;

interface Place {
  document: string;
  pointer: string;
  line: number;
  column: number;
}

/** A place as the API's details spell it, for programmers. */
const spelt = ({ document, pointer, line, column }: Place) =>
  `${document}${pointer && ` at ${pointer}`}${line ? ` (line ${line}, column ${column})` : ""}: `;

/** Nobody sees the request that the dashboard sent, so a place in it means nothing. */
const inWords = ({ document, line }: Place) =>
  document === "request" ? "" : `${document}${line ? `, line ${line}` : ""}: `;

/** A problem's detail as a designer would put it: a line for each finding, by document and line, with no pointers. */
export function problemWords({ detail, title, pointer, findings }: Problem): string | undefined {
  let words = detail?.replace(`At ${pointer}: `, "");
  for (const place of (findings ?? []) as Place[]) {
    words = words?.replace(spelt(place), () => `\n${inWords(place)}`);
  }
  return words?.replaceAll(" \n", "\n").trim() ?? title;
}
