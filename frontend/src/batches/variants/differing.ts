/** The revisions that a comparison plays, by document: before, and after. */
export type Sides = Record<"baseline" | "revisions", Record<string, number>>;

export function differing({ baseline, revisions }: Sides): string[] {
  return Object.keys({ ...baseline, ...revisions }).filter((document) => baseline[document] !== revisions[document]);
}
