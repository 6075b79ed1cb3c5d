import { at, isObject, type Json, type Path } from "../../../documents/json";
import { framesOf } from "../../../forms/duration";
import { humanise, type Schema, schemaAt } from "../../../forms/schema";

export interface Span {
  label: string;
  tone: "windUp" | "active" | "recovery" | "plain" | "maybe";
  from: number;
  to: number;
  /** The field of the action that sets where it ends, unless its length is fixed. */
  field?: Path;
  /** The frame from which that field counts. */
  origin: number;
}

export interface Timing {
  phases: Span[];
  lock: Span;
  /** Where it gives way to the next step of a combo. */
  chainAt: Span | undefined;
  length: number;
  /** It ends when something happens, not after a set time. */
  openEnded: boolean;
}

const TONES = {
  windUp: "windUp",
  active: "active",
  parry: "active",
  invulnerable: "active",
  recovery: "recovery",
} as const;

/** These moves take effect in one frame of their own, between the wind-up and the recovery. */
const INSTANTS: Record<string, string> = { throw: "Release", heal: "Heal" };

/** The field that holds an action's frame data: its attack, block, dodge, heal or throw. */
export function moveOf(action: Json | undefined, schema: Schema | undefined): string | undefined {
  return Object.entries(schema?.properties ?? {}).find(
    ([name, field]) => field.properties?.windUp && isObject(at(action, [name])),
  )?.[0];
}

/** An action's phases in frames of 1/60 s. `schema` is that of actions, and gives the defaults. */
export function timingOf(action: Json | undefined, schema: Schema | undefined): Timing {
  const frames = (...field: Path) => framesOf(at(action, field) ?? schemaAt(schema, field)?.default);
  const phases: Span[] = [];
  const end = () => phases.at(-1)?.to ?? 0;

  const move = moveOf(action, schema);
  for (const [name, tone] of move ? Object.entries(TONES) : []) {
    const field = [move ?? "", name];
    const instant = name === "active" ? INSTANTS[move ?? ""] : undefined;
    if (instant) phases.push({ label: instant, tone, from: end(), to: end() + 1, origin: end() });
    const written = schemaAt(schema, field) && frames(...field);
    // A swing has at least one frame in which to hit.
    const length = name === "active" && written === 0 ? 1 : written;
    const label = name === "windUp" ? "Wind-up" : humanise(name);
    if (length !== undefined) phases.push({ label, tone, from: end(), to: end() + length, field, origin: end() });
  }

  const ranged = Array.isArray(at(action, ["duration"]));
  const durations: [string, Span["tone"], Path][] = ranged
    ? [
        ["Shortest", "plain", ["duration", 0]],
        ["Longest", "maybe", ["duration", 1]],
      ]
    : [["Duration", "plain", ["duration"]]];
  const waits = ["until", "external", "tree"].some((field) => at(action, [field]));
  let length = end();
  for (const [label, tone, field] of durations) {
    const to = framesOf(at(action, field)) ?? (move || waits ? undefined : 1);
    if (to === undefined) continue;
    phases.push({ label, tone, from: Math.min(end(), to), to, field, origin: 0 });
    length = to;
  }

  const lock = Math.min(frames("lock") ?? length, length);
  const chainAt = frames("chainAt");
  return {
    phases,
    lock: { label: "Lock", tone: "plain", from: 0, to: lock, field: ["lock"], origin: 0 },
    chainAt:
      chainAt === undefined
        ? undefined
        : { label: "Chain", tone: "plain", from: 0, to: chainAt, field: ["chainAt"], origin: 0 },
    length,
    openEnded: waits && length === 0,
  };
}
