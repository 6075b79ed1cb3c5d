import type { Schemas } from "../api/client";

// The API's types, under the designer's words.

export type Point = Schemas["Position"];
export type Run = Schemas["Simulation"];
export type Speed = Run["speed"];
export type Scene = Schemas["SceneView"];
export type SceneAgent = Schemas["SceneAgent"];
export type Frame = Schemas["Frame"];
export type FrameAgent = Schemas["FrameAgent"];
export type Fighter = Schemas["FighterView"];
export type ForestState = Schemas["ForestView"];
export type Decision = Schemas["Decision"];
export type Candidate = Schemas["Candidate"];
export type Breakpoint = Schemas["Breakpoint"];
export type NextStop = Schemas["NextStop"];
export type Control = SceneAgent["controls"][number];
export type Divergence = Schemas["Divergence"];

/** Beside the fields that all events have, each type has its own. */
export type RunEvent = Schemas["Event"];

/** A command for the run or its world; each type has its own fields. */
export type RunCommand = { type: string } & Record<string, unknown>;

/** Whether the run can still play more ticks. */
export function isLive(run: Run): boolean {
  return run.status === "running" || run.status === "paused";
}

/** Whether there are too many agents to watch one by one, so that the view should start on the whole arena. */
export function isCrowded(scene: Scene): boolean {
  return scene.agents.length > 20;
}

/** Whether a tick can be played again, which explaining and forking need. Only another engine version's may not. */
export function replays(run: Run, tick: number): boolean {
  return tick <= (run.replaysThrough ?? Infinity);
}

/** A game's run cannot be forked, since only the game knows what would have happened next. */
export function canFork(run: Run, tick: number): boolean {
  return replays(run, tick) && !run.linked;
}
