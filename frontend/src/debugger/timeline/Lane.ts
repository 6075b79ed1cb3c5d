import type { RunEvent } from "../../live/model";

import { type MoveFrames, moveFrames } from "../../live/moveFrames";

/** Something that went on from one tick to another, or is still going on. */
export interface Span {
  tick: number;
  end?: number;
  name: string;
}

export interface ActionSpan extends Span {
  /** Ticks of animation lock; absent if it holds to the end. */
  lock?: number;
  move?: MoveFrames;
  /** Whether an override started it. */
  overriding: boolean;
  /** Why it was cancelled, if it was. */
  cancelled?: string;
}

/** An override from its offer to its fate. */
export interface OverrideSpan extends Span {
  fate?: RunEvent;
  /** The action that it cut short, and the steps that were queued behind that. */
  threwAway: string[];
}

const MARKED =
  /^(hit|healed|staggered|destroyed|weapon\.fired|sight\.|message\.|waypoint\.|order\.|boarded|left|faction\.)/;

const optionalNumber = (value: unknown) => (typeof value === "number" ? value : undefined);

/** One agent's events as spans and marks. It reads only what is new each time, so a long run costs no more to follow. */
export class Lane {
  readonly states: Span[] = [];
  readonly actions: ActionSpan[] = [];
  readonly overrides: OverrideSpan[] = [];
  readonly marks: RunEvent[] = [];
  private read = 0;
  private pending?: OverrideSpan;
  private cancelled?: RunEvent;
  private appliedAt?: number;

  /** The states of its brain, whose order gives each the same colour in every lane. */
  constructor(readonly stateNames: string[] = []) {}

  catchUp(events: readonly RunEvent[]): this {
    for (const event of events.slice(this.read)) this.add(event);
    this.read = events.length;
    return this;
  }

  private add(event: RunEvent) {
    const { type, tick } = event;
    if (type === "state.entered" || type === "destroyed")
      for (const span of [this.states.at(-1), this.actions.at(-1)]) close(span, tick);
    if (type === "state.entered") this.states.push({ tick, name: String(event.state) });
    else if (type.startsWith("action.") || type === "move.started") this.addToActions(event);
    else if (type.startsWith("override.")) this.addToOverrides(event);
    else if (MARKED.test(type)) this.marks.push(event);
  }

  private addToActions(event: RunEvent) {
    const { type, tick } = event;
    const last = this.actions.at(-1);
    const current = last?.end === undefined ? last : undefined;
    if (type === "move.started") {
      if (current) current.move = moveFrames(event);
      return;
    }
    close(current, tick);
    if (type === "action.started") {
      this.actions.push({
        tick,
        name: String(event.action),
        lock: optionalNumber(event.lock),
        overriding: this.appliedAt === tick,
      });
    } else if (type === "action.cancelled") {
      this.cancelled = event;
      if (current) current.cancelled = String(event.reason);
    }
  }

  private addToOverrides(event: RunEvent) {
    const { type, tick } = event;
    const name = String(event.sequence);
    const concernsPending = type !== "override.pending" && this.pending?.name === name;
    const span = (concernsPending && this.pending) || { tick, name, threwAway: [] };
    if (!concernsPending) this.overrides.push(span);
    if (type === "override.pending") {
      close(this.pending, tick);
      this.pending = span;
      return;
    }
    if (concernsPending) this.pending = undefined;
    Object.assign(span, { end: tick, fate: event });
    if (type !== "override.applied") return;
    this.appliedAt = tick;
    const cutShort = this.cancelled?.tick === tick ? [this.cancelled.action] : [];
    span.threwAway = [...cutShort, ...(Array.isArray(event.discarded) ? event.discarded : [])].map(String);
  }
}

function close(span: Span | undefined, tick: number) {
  if (span) span.end ??= tick;
}
