import { spaced, valueText } from "./format";
import type { RunEvent } from "./model";
import { briefSteps } from "./steps";

const names = (value: unknown) => (Array.isArray(value) ? briefSteps(value.join(", ")) : "");
const threwAway = ({ discarded }: RunEvent) => (names(discarded) ? `, throwing away ${names(discarded)}` : "");

const CANCELLED: Record<string, string> = {
  overridden: "was cut short by an override",
  attemptTimeout: "could not start in time",
  activeTimeout: "ran out of time",
  aborted: "was aborted",
  failed: "failed",
  cleared: "was cleared",
  halted: "was halted",
};

const SENTENCES: Record<string, (event: RunEvent) => string> = {
  "sequence.selected": (e) => `selected ${e.sequence}`,
  "branch.chosen": (e) => `chose ${briefSteps(`(${e.label})`).slice(1, -1)}`,
  "sequence.entered": (e) => `went on to ${e.sequence}`,
  "move.started": (e) => `${e.action}: wind-up ${e.windUp}, active ${e.active}, recovery ${e.recovery} ticks`,
  "event.unmatched": (e) => `no transition from ${e.state} listens to ${e.event}`,
  "branch.skipped": () => "skipped a branch with no open option",
  "action.started": (e) => `started ${e.action}`,
  "action.completed": (e) => `finished ${e.action}`,
  "action.cancelled": (e) =>
    `${e.action} ${CANCELLED[String(e.reason)] ?? `was cancelled (${e.reason})`}${threwAway(e)}`,
  "override.pending": (e) => `override ${e.sequence} offered${e.cause ? ` on ${e.cause}` : ""}, priority ${e.priority}`,
  "override.applied": (e) => `override ${e.sequence} replaced the queue${threwAway(e)}`,
  "override.ignored": (e) => `override ${e.sequence} was outranked`,
  "override.expired": (e) => `override ${e.sequence} expired`,
  "queue.changed": (e) => (names(e.queue) ? `queue is ${names(e.queue)}` : "queue is empty"),
  "state.entered": (e) => `entered ${e.state}${e.from ? ` from ${e.from}` : ""}`,
  hit: (e) => {
    const blow = `${e.action ?? "shot"} on ${e.target}`;
    return e.outcome === "hit" ? `landed ${blow} for ${valueText(e.damage)}` : `${blow} was ${e.outcome}`;
  },
  "projectile.thrown": (e) => `let fly with ${e.action}`,
  staggered: () => "was staggered",
  healed: (e) => `healed by ${valueText(e.amount)}`,
  destroyed: (e) => (e.by ? `was destroyed by ${e.by}` : "was destroyed"),
  "sight.gained": (e) => `saw ${e.target}`,
  "sight.lost": (e) => `lost sight of ${e.target}`,
  "weapon.fired": (e) => `fired at ${e.target ?? "nothing"}${e.target ? ` from ${valueText(e.distance)} m` : ""}`,
  "move.ordered": (e) => `set off for ${valueText(e)}`,
  "move.failed": (e) => `could not reach ${valueText(e)}: ${e.reason}`,
  "waypoint.reached": (e) => `reached waypoint ${e.index}`,
  "message.sent": (e) => `sent ${e.message}`,
  "message.received": (e) => `received ${e.message}`,
  "simulation.ended": (e) => `the run ended${e.winner ? `: ${e.winner} won` : ""}`,
};

/** An event in plain words, without its agent. A type that is not known here is given with its fields. */
export function describeEvent(event: RunEvent): string {
  const { seq: _seq, tick: _tick, agent: _agent, type, ...fields } = event;
  const details = Object.entries(fields).map(([name, value]) => `${spaced(name)} ${valueText(value)}`);
  return SENTENCES[type]?.(event) ?? [spaced(type), details.join(", ")].filter(Boolean).join(": ");
}
