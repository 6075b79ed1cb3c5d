import type { RunEvent } from "./model";

/** A melee move's frame data, in ticks. */
export interface MoveFrames {
  windUp: number;
  active: number;
  recovery: number;
  /** Whether its active frames hurt, rather than parry, dodge or heal. */
  harmful: boolean;
}

/** Reads a `move.started` event. */
export function moveFrames({ windUp, active, recovery, kind }: RunEvent): MoveFrames {
  return {
    windUp: Number(windUp),
    active: Number(active),
    recovery: Number(recovery),
    harmful: kind === "attack" || kind === "throw",
  };
}
