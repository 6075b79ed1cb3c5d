import { useNavigate, useParams } from "react-router";
import { runsChanged, type Start, startRun } from "../api/simulations";
import { paths } from "../app/paths";
import { notifyNotStarted } from "../projects/FindingsTab";
import type { Run } from "./model";

export interface Opening {
  /** The agent to select. */
  agent?: string;
  /** The agent that the user takes over. */
  playAs?: string;
}

/** Returns what goes to a run once it has started, or says why it could not. */
export function useOpenRun() {
  const navigate = useNavigate();
  return async (starting: Promise<Run>, { agent, playAs }: Opening) => {
    try {
      const { project, id } = await starting;
      void runsChanged(project);
      await navigate(paths.run(project, id, { agent }), { state: { playAs } });
    } catch (error) {
      notifyNotStarted(error);
    }
  };
}

/** Starts a scenario, of the open project unless another is named, and goes to its live view. */
export function useStartRun(named?: string) {
  const { project = "" } = useParams();
  const openRun = useOpenRun();
  return (scenario: string, { agent, playAs, ...options }: Opening & Omit<Start, "scenario"> = {}) =>
    // A run that the user is to play waits for their first key.
    openRun(startRun(named ?? project, { scenario, paused: playAs !== undefined, ...options }), { agent, playAs });
}
