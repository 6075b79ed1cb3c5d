import { failedWith } from "../api/client";
import { catchUp, textOf } from "./catchUp";
import { type Draft, type EditStep, idOf, type RenameStep, type Steps } from "./draft";
import { merge } from "./merge/merge";
import { renameEverywhere } from "./renaming";
import { sameVersion, versionIn } from "./version";

const travelling = new WeakSet<Draft>();

/** Takes back the user's latest step, whole, and leaves alone whatever has come from elsewhere since. */
export const undo = (draft: Draft): Promise<void> => travel(draft, "past");

export const redo = (draft: Draft): Promise<void> => travel(draft, "future");

async function travel(draft: Draft, from: keyof Steps): Promise<void> {
  const step = draft.state[from].at(-1);
  if (!step || travelling.has(draft)) return;
  if ("after" in step && sameVersion(draft.state, ends(step, from).start)) {
    return draft.travelled(from, step, step, ends(step, from).goal);
  }
  travelling.add(draft);
  try {
    await ("rename" in step ? travelByRenaming(draft, from, step) : travelByMerging(draft, from));
  } finally {
    travelling.delete(draft);
  }
}

const ends = ({ before, after }: EditStep, from: keyof Steps) =>
  from === "past" ? { start: after, goal: before } : { start: before, goal: after };

const done = (from: keyof Steps) => (from === "past" ? "undone" : "redone");

async function travelByMerging(draft: Draft, from: keyof Steps): Promise<void> {
  await catchUp(draft);
  const asked = draft.state;
  const step = asked[from].at(-1);
  if (!step || "rename" in step) return;
  const { start, goal } = ends(step, from);
  const [base, mine] = await Promise.all([textOf(start), textOf(goal)]);
  if (draft.state[from] !== asked[from] || !sameVersion(draft.state, asked)) return;

  const { text, clashes } = merge(draft.ref.kind, { base, mine, theirs: asked.text });
  if (clashes[0]) {
    draft.travelled(from, step);
    const place = clashes[0].place.join(" › ") || "the document";
    throw new Error(`Your change to ${place} cannot be ${done(from)}: it has been changed since. Nothing was ${done(from)}.`);
  }
  const [before, after] = from === "past" ? [{ text }, versionIn(asked)] : [versionIn(asked), { text }];
  draft.travelled(from, step, { ...step, before, after }, { text });
}

async function travelByRenaming(draft: Draft, from: keyof Steps, step: RenameStep): Promise<void> {
  const { rename } = step;
  const wanted = from === "past" ? { ...rename, from: rename.to, to: rename.from } : rename;
  try {
    await renameEverywhere(draft.ref.project, idOf(draft.ref), wanted);
  } catch (error) {
    if (!failedWith(error, 404, 409, 422)) throw error;
    // It would be refused every time, and bar the way to the steps behind it.
    draft.travelled(from, step);
    throw new Error(`Renaming ${rename.from} to ${rename.to} cannot be ${done(from)}. ${error.message}`);
  }
  draft.travelled(from, step, step);
}
