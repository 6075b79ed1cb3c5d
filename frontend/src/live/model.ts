export interface Point {
  x: number;
  y: number;
}

export type Speed = number | "max";

export interface Run {
  id: string;
  project: string;
  scenario: string;
  seed: number;
  status: string;
  speed: Speed;
  tick: number;
  tickRate: number;
  lastSeq: number;
  winner?: string | null;
  reason?: string | null;
  failure?: { message: string; agent?: string | null; document?: string | null } | null;
  stoppedAt?: { breakpoint: number; agent?: string | null; text: string } | null;
  parent?: { id: string; tick: number } | null;
  revisions: Record<string, number>;
  changedDocuments: string[];
  engineVersion: string;
  replayable: boolean;
  pinned: boolean;
  startedAt: string;
}

export interface SceneAgent {
  name: string;
  body: string;
  kind: string;
  radius: number;
  maxHealth: number;
  maxStamina?: number;
  maxPosture?: number;
  controls: { key: string; label: string; sequence: string }[];
  sequences?: string[];
  states?: string[];
  events?: string[];
}

export interface Scene {
  tickRate: number;
  arena: {
    width: number;
    height: number;
    obstacles: { name?: string; points: Point[] }[];
    routes: Record<string, Point[]>;
  };
  factions: { name: string; colour?: string }[];
  agents: SceneAgent[];
}

export interface Fighter {
  stamina: number;
  posture: number;
  stance: string;
  progress: number;
  reach: number;
  arc: number;
  heals: number;
}

export interface ForestState {
  document: string;
  sequence?: string | null;
  action?: {
    name: string;
    phase: string;
    age: number;
    duration?: number | null;
    lock?: number | null;
    locked: boolean;
  } | null;
  pending?: { sequence: string; priority: number; action: string; age: number; waitingFor: string } | null;
  hold?: number | null;
  passive?: number | boolean | null;
}

export interface Candidate {
  id: string;
  outcome: string;
  weight?: number | null;
  chance?: number | null;
  cooldown?: number | null;
  text: string;
}

export interface Decision {
  kind: string;
  document?: string | null;
  subject?: string | null;
  outcome: string;
  draw?: number | null;
  text: string;
  candidates: Candidate[];
}

export interface FrameAgent extends Point {
  name: string;
  heading: number;
  speed: number;
  faction?: string | null;
  health: number;
  alive: boolean;
  active: boolean;
  played: boolean;
  target?: string | null;
  driver?: string | null;
  vehicle?: string | null;
  fighter?: Fighter | null;
  turret?: { heading: number } | null;
  state?: string | null;
  queue: string[];
  forest?: ForestState | null;
  trees?: { document: string; tree: string; path: number[]; statuses: string }[];
  blackboard?: Record<string, unknown> | null;
  decisions?: Decision[] | null;
}

export interface Frame {
  tick: number;
  agents: FrameAgent[];
  projectiles: (Point & { heading: number; owner: string })[];
  relations: Record<string, Record<string, string>>;
  posesOnly?: boolean;
}

/** Beside these fields, each type of event has its own. */
export type RunEvent = { seq: number; tick: number; type: string; agent?: string } & Record<string, unknown>;

/** A command for the run or its world; each type has its own fields. */
export type RunCommand = { type: string } & Record<string, unknown>;

export interface Breakpoint {
  type: string;
  agent?: string;
  sequence?: string;
  state?: string;
  event?: string;
  expression?: string;
  document?: string;
  tree?: string;
  node?: number;
  status?: string;
}

export interface Divergence {
  status: string;
  tick?: number | null;
  event?: RunEvent | null;
  otherEvent?: RunEvent | null;
}

/** Whether the run can still play more ticks. */
export function isLive(run: Run): boolean {
  return run.status === "running" || run.status === "paused";
}
