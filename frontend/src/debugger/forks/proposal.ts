import { create } from "zustand";
import type { RunCommand } from "../../live/model";
import type { RunSession } from "../../live/session/RunSession";

/** The fork that the user is putting together, if any. */
export const useProposal = create<{ runId?: string; commands: RunCommand[] }>(() => ({ commands: [] }));

/** Opens the fork dialog at the tick on show. */
export function proposeFork(session: RunSession, commands: RunCommand[] = []) {
  session.seek(session.tick);
  useProposal.setState({ runId: session.id, commands });
}
