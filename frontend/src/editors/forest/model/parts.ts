import { at, type Json, type JsonObject, listAt, objectAt, type Path, textAt } from "../../../documents/json";

export type Part = "action" | "sequence" | "step" | "option" | "reaction";

const STEP_LISTS = ["steps", "pushFront", "append"];

/** What lies at a path, if it is something that can be selected. */
export function partAt(path: Path): Part | undefined {
  const [top, holder] = [path[0], String(path.at(-2))];
  if (path.length === 2)
    return top === "actions"
      ? "action"
      : top === "sequences"
        ? "sequence"
        : top === "reactions"
          ? "reaction"
          : undefined;
  if (top !== "sequences" && top !== "reactions") return undefined;
  return STEP_LISTS.includes(holder) ? "step" : holder === "choose" ? "option" : undefined;
}

export function locate(_: Json, path: Path): Path {
  let owner = path;
  while (owner.length > 0 && !partAt(owner)) owner = owner.slice(0, -1);
  return owner;
}

export const sequenceIds = (forest: Json): string[] =>
  listAt(forest, ["sequences"]).map((sequence) => textAt(sequence, ["id"]) ?? "");

/** The sequence that an insert, a jump, an option or a reaction leads to. */
export const linkOf = (part: Json): string | undefined =>
  textAt(part, ["insert"]) ?? textAt(part, ["jump"]) ?? textAt(part, ["sequence"]);

/** A part and everything nested in it; the strings among them are the names of actions. */
export function contents(part: Json): Json[] {
  return [part, ...[...STEP_LISTS, "choose"].flatMap((list) => listAt(part, [list]).flatMap(contents))];
}

export interface Inherited<T = Json> {
  /** The forest that defines it. */
  from: string;
  value: T;
}

/** What a forest takes from those that it extends, leaving out what it replaces. */
export interface Inheritance {
  actions: Map<string, Inherited>;
  sequences: Map<string, Inherited>;
  reactions: Inherited[];
  /** The actions and sequences that it replaces, as `actions/name` or `sequences/id`, and where each came from. */
  replaced: Map<string, string>;
  selection: string | undefined;
}

/** `bases` are the forests extended, the most distant first. */
export function inheritance(forest: Json, bases: Inherited[]): Inheritance {
  const all: Inheritance = {
    actions: new Map(),
    sequences: new Map(),
    reactions: [],
    replaced: new Map(),
    selection: undefined,
  };
  for (const { from, value: base } of bases) {
    for (const [name, value] of Object.entries(objectAt(base, ["actions"]))) all.actions.set(name, { from, value });
    for (const value of listAt(base, ["sequences"])) all.sequences.set(textAt(value, ["id"]) ?? "", { from, value });
    all.reactions.push(...listAt(base, ["reactions"]).map((value) => ({ from, value })));
    all.selection = textAt(base, ["selection"]) ?? all.selection;
  }
  const own = { actions: Object.keys(objectAt(forest, ["actions"])), sequences: sequenceIds(forest) };
  for (const list of ["actions", "sequences"] as const) {
    for (const name of own[list]) {
      const from = all[list].get(name)?.from;
      if (from !== undefined) all.replaced.set(`${list}/${name}`, from);
      all[list].delete(name);
    }
  }
  return all;
}

/** Each option's share of a branch, where that is plain to see: a weighted draw among fixed weights. */
export function shares(branch: JsonObject, forestSelection: string | undefined): number[] | undefined {
  const options = listAt(branch, ["choose"]);
  const weights = options.map((option) => at(option, ["weight"]) ?? 1);
  const conditional = options.some((option) => at(option, ["when"]) !== undefined || linkOf(option) !== undefined);
  if (conditional || (branch.selection ?? forestSelection) === "highest") return undefined;
  if (!weights.every((weight) => typeof weight === "number")) return undefined;
  const total = weights.reduce((sum, weight) => sum + Math.max(0, weight), 0);
  return weights.map((weight) => (weight > 0 ? weight / total : 0));
}
