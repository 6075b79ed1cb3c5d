import { at, isObject, type Json, same } from "../documents/json";

const CLASH = Symbol("both changed the same value");
type Combined = Json | undefined | typeof CLASH;

/** Both people's changes to a model, if they left each other's alone. */
export function combine(base: Json, mine: Json, theirs: Json): Json | undefined {
  const combined = combined3(base, mine, theirs);
  return combined === CLASH ? undefined : combined;
}

function combined3(base: Json | undefined, mine: Json | undefined, theirs: Json | undefined): Combined {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  const member = (step: string | number) => combined3(at(base, [step]), at(mine, [step]), at(theirs, [step]));
  if (isObject(base) && isObject(mine) && isObject(theirs)) {
    const fields: [string, Json][] = [];
    for (const key of new Set([...Object.keys(mine), ...Object.keys(theirs)])) {
      const value = member(key);
      if (value === CLASH) return CLASH;
      if (value !== undefined) fields.push([key, value]);
    }
    return Object.fromEntries(fields);
  }
  if (!Array.isArray(base) || !holdsSameItems(base, mine) || !holdsSameItems(base, theirs)) return CLASH;
  const items = base.map((_, index) => member(index));
  return items.every((item) => item !== CLASH && item !== undefined) ? items : CLASH;
}

/** Only lists whose items have ids, still in the same order, can be combined item by item without guessing. */
function holdsSameItems(base: Json[], other: Json | undefined): boolean {
  const ids = (list: Json[]) => list.map((item) => at(item, ["id"]) ?? at(item, ["name"]) ?? null);
  return Array.isArray(other) && !ids(base).includes(null) && same(ids(base), ids(other));
}
