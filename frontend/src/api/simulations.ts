import { queryOptions } from "@tanstack/react-query";
import type { Breakpoint, Divergence, Frame, Run, RunCommand, RunEvent, Scene, Speed } from "../live/model";
import { API_ROOT, type Page, request } from "./client";
import { projectKey } from "./projects";
import { queryClient } from "./queryClient";

async function call<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await request(path, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return response.status === 204 ? (undefined as T) : response.json();
}

// Under the project's key, since a run says which of its documents have changed.
const runsKey = (project: string) => [...projectKey(project), "runs"];

/** The newest runs of a project. */
export function runsQuery(project: string, limit: number) {
  return queryOptions({
    queryKey: [...runsKey(project), limit],
    queryFn: () => call<Page<Run>>("GET", `/projects/${project}/simulations?limit=${limit}`),
    placeholderData: (shorter) => shorter,
    refetchInterval: ({ state }) => state.data?.items.some(({ status }) => status === "running") && 5000,
  });
}

export function runQuery(project: string, id: string) {
  return queryOptions({ queryKey: [...runsKey(project), id], queryFn: () => getRun(id) });
}

export function runsChanged(project: string): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: runsKey(project) });
}

export interface Start {
  scenario: string;
  seed?: number;
  speed?: Speed;
  paused?: boolean;
  breakpoints?: Breakpoint[];
}

export function startRun(project: string, start: Start): Promise<Run> {
  return call("POST", `/projects/${project}/simulations`, start);
}

export interface Fork {
  tick: number;
  speed?: Speed;
  paused?: boolean;
  breakpoints?: Breakpoint[];
  commands?: RunCommand[];
  revisions?: "same" | "latest";
  laterCommands?: "keep" | "drop";
}

export const forkRun = (id: string, fork: Fork) => call<Run>("POST", `/simulations/${id}/forks`, fork);
export const getRun = (id: string) => call<Run>("GET", `/simulations/${id}`);
export const getScene = (id: string) => call<Scene>("GET", `/simulations/${id}/scene`);
export const pinRun = (id: string, pinned: boolean) => call<Run>("PATCH", `/simulations/${id}`, { pinned });
export const deleteRun = (id: string) => call<undefined>("DELETE", `/simulations/${id}`);
export const getDivergence = (id: string) => call<Divergence>("GET", `/simulations/${id}/divergence`);

export function sendCommand(id: string, command: RunCommand) {
  return call<{ tick: number }>("POST", `/simulations/${id}/commands`, command);
}

/** The state after a tick, with one agent's blackboard and decisions. */
export function getFrame(id: string, tick: number, agent: string) {
  return call<Frame>("GET", `/simulations/${id}/frames/${tick}?${new URLSearchParams({ agents: agent })}`);
}

export async function getBreakpoints(id: string) {
  return (await call<{ breakpoints: Breakpoint[] }>("GET", `/simulations/${id}/breakpoints`)).breakpoints;
}

export async function putBreakpoints(id: string, breakpoints: Breakpoint[]) {
  return (await call<{ breakpoints: Breakpoint[] }>("PUT", `/simulations/${id}/breakpoints`, { breakpoints }))
    .breakpoints;
}

export interface Watch {
  agent: string;
  expression: string;
}

export async function evaluateWatches(id: string, tick: number, watches: Watch[]) {
  return (
    await call<Page<{ value: unknown; error?: string | null }>>("POST", `/simulations/${id}/frames/${tick}/watches`, {
      watches,
    })
  ).items;
}

export const eventsExportUrl = (id: string) => `${API_ROOT}/simulations/${id}/events/export`;

export function streamUrl(id: string, after: number, agent: string): string {
  const query = new URLSearchParams({ after: String(after), agents: agent });
  return `${location.origin.replace(/^http/, "ws")}${API_ROOT}/simulations/${id}/stream?${query}`;
}

export async function getEvents(id: string, after: number, limit: number) {
  return (await call<Page<RunEvent>>("GET", `/simulations/${id}/events?after=${after}&limit=${limit}`)).items;
}
