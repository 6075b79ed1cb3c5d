import { useThrottledCallback } from "@mantine/hooks";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useLocation } from "react-router";
import { useCanEdit } from "../../access/role";
import { forkRun } from "../../api/simulations";
import { isLive, type Point } from "../../live/model";
import { useSession } from "../../live/session/context";
import { useOpenRun } from "../../live/useStartRun";
import { useKeyboard } from "./useKeyboard";

const AIM_INTERVAL_MS = 100;

interface Play {
  /** The agent that the keyboard controls. */
  playing?: string;
  takeOver(agent: string): void;
  handBack(): void;
  /** Points a played vehicle's turret. */
  aimAt(point: Point | undefined): void;
}

const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) throw new Error("This component belongs inside a run's page.");
  return play;
}

/** Lets the user play an agent. Their keys are commands like any other, so the fight can be rewound and explained. */
export function PlayProvider({ children }: { children: ReactNode }) {
  const session = useSession();
  const openRun = useOpenRun();
  const [taken, setPlaying] = useState<string | undefined>(useLocation().state?.playAs);
  const playing = useCanEdit() ? taken : undefined;
  const spec = session.scene.agents.find(({ name }) => name === playing);

  // Leaving the page hands the agent back too, or it would go on with the keys that were down.
  useEffect(() => {
    const send = (release: boolean) => {
      if (playing && isLive(session.state.run)) void session.send({ type: "input", agent: playing, release });
    };
    send(false);
    return () => send(true);
  }, [session, playing]);

  const handBack = () => setPlaying(undefined);

  function takeOver(agent: string) {
    if (session.inPresent) return setPlaying(agent);
    const fork = forkRun(session.id, { tick: session.tick, paused: true, laterCommands: "drop" });
    void openRun(fork, { agent: session.state.selected, playAs: agent });
  }

  const aimAt = useThrottledCallback((aim: Point | undefined) => {
    const driving = spec?.kind === "vehicle" && session.state.run.status === "running";
    if (aim && driving) void session.send({ type: "input", agent: playing, aim });
  }, AIM_INTERVAL_MS);

  useKeyboard(session, spec, handBack);
  return <PlayContext value={{ playing, takeOver, handBack, aimAt }}>{children}</PlayContext>;
}
