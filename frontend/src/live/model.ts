import type { Schemas } from "../api/client";

// The API's types, under the designer's words.

export type Point = Schemas["Position"];
export type Run = Schemas["Simulation"];
export type Speed = Run["speed"];
export type Scene = Schemas["SceneView"];
export type SceneAgent = Schemas["SceneAgent"];
export type Frame = Omit<Schemas["Frame"], "agents"> & { agents: FrameAgent[] };
export type FrameAgent = Schemas["FrameAgent"] & {
  trees?: { document: string; tree: string; path: number[]; statuses: string }[];
};
export type Fighter = Schemas["FighterView"];
export type ForestState = Schemas["ForestView"];
export type Decision = Schemas["Decision"];
export type Candidate = Schemas["Candidate"];
export type Breakpoint = Schemas["Breakpoint"];
export type Divergence = Schemas["Divergence"];

/** Beside the fields that all events have, each type has its own. */
export type RunEvent = Schemas["Event"];

/** A command for the run or its world; each type has its own fields. */
export type RunCommand = { type: string } & Record<string, unknown>;

/** Whether the run can still play more ticks. */
export function isLive(run: Run): boolean {
  return run.status === "running" || run.status === "paused";
}
