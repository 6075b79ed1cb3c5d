import { type Json, type Path, textAt } from "../../../documents/json";

export interface Link {
  label: string;
  verb: "insert" | "jump";
  sequence: string;
}

/**
 * The inserts and jumps to offer at a gap in a list of steps. Whoever types the name of the sequence that they are in
 * means an action of that name, so links to itself answer only to their verb. An insert of itself would never end,
 * unless a branch can lead out.
 */
export function linksAt(forest: Json, gap: Path, sequences: string[], typed: string): Link[] {
  const own = gap[0] === "sequences" ? textAt(forest, [...gap.slice(0, 2), "id"]) : undefined;
  const isMeant = ({ label, verb }: Link) =>
    label.toLowerCase().startsWith(typed.toLowerCase()) && (verb === "jump" || gap.includes("choose"));
  return sequences
    .flatMap((sequence): Link[] => [
      { label: `Insert ${sequence}`, verb: "insert", sequence },
      { label: `Jump to ${sequence}`, verb: "jump", sequence },
    ])
    .filter((link) => link.sequence !== own || (typed !== own && isMeant(link)));
}
