import { create } from "zustand";

/** Either no answer comes from the server, or it answers that it cannot work just now, as without its database. */
export type Outage = "unreachable" | "unavailable";

export const useConnection = create<{ outage?: Outage }>(() => ({}));

/** A small question that the server can answer only with its database. */
const PROBE = "/api/v1/projects?limit=1";
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** How long to wait after so many failures, which is never less than the server has asked for. */
export function retryDelay(failures: number, askedSeconds = 0): number {
  return Math.max(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS), askedSeconds * 1000);
}

export const retryAfter = (response: Response): number => Number(response.headers.get("Retry-After")) || 0;

let checking: Promise<boolean> | undefined;

/** Finds out whether the server is away, and if so keeps asking. Settles once it is there, with whether it was away. */
export function checkConnection(): Promise<boolean> {
  checking ??= untilServerAnswers().finally(() => {
    checking = undefined;
  });
  return checking;
}

async function untilServerAnswers(): Promise<boolean> {
  for (let failures = 0; ; failures++) {
    const response = await fetch(PROBE, { cache: "no-store" }).catch(() => undefined);
    // A proxy answers 502 or 504 for a server that it cannot reach.
    const outage =
      response?.status === 503 ? "unavailable" : response && response.status < 502 ? undefined : "unreachable";
    useConnection.setState({ outage });
    if (!outage) return failures > 0;
    await new Promise((resume) => setTimeout(resume, retryDelay(failures, response && retryAfter(response))));
  }
}

/** Calls the listener whenever an outage ends. Returns what stops that. */
export function onReconnected(listener: () => void): () => void {
  return useConnection.subscribe((now, before) => before.outage && !now.outage && listener());
}
