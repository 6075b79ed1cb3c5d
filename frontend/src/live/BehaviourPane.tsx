import { lazy, Suspense } from "react";
import { notifyFailure } from "../app/Failure";
import { useBreakpoints } from "../debugger/breakpoints/useBreakpoints";
import { act } from "./agent/act";
import { useRun, useSelectedAgent, useSession } from "./session/context";

const LiveTree = lazy(async () => ({ default: (await import("../live-tree/LiveTree")).LiveTree }));

/** The selected agent's brain and tree, beside the arena. */
export function BehaviourPane() {
  const session = useSession();
  const run = useRun((state) => state.run);
  const agent = useSelectedAgent();
  const { breakpoints, toggle } = useBreakpoints();
  return (
    <Suspense>
      {agent && (
        <LiveTree
          project={run.project}
          scene={session.scene}
          run={run}
          agent={agent}
          breakpoints={breakpoints}
          onToggleBreakpoint={(breakpoint) => toggle(breakpoint).catch(notifyFailure)}
          onCommand={(command) => act(session, command)}
        />
      )}
    </Suspense>
  );
}
