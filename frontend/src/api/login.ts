import { create } from "zustand";
import type { components } from "./schema";

export type Session = components["schemas"]["Session"];

interface Login {
  /** Undefined until the server has first answered. Its user stays for the life of the page. */
  session?: Session;
  /** The user's login has ended under them. The page is kept as it is, until they log in again. */
  ended: boolean;
}

export const useLogin = create<Login>(() => ({ ended: false }));

/** Null where no login is needed. */
export const useUser = () => useLogin(({ session }) => session?.user ?? null);

export const userName = (): string | undefined => useLogin.getState().session?.user?.name;

/** Takes in what the server says about who is logged in. */
export function adoptSession(session: Session): void {
  const known = userName();
  const before = useLogin.getState().session;
  const name = session.user?.name;
  const anotherUser = known !== undefined && name !== undefined && name !== known;
  const mustReload = anotherUser || (before !== undefined && before.loginRequired !== session.loginRequired);
  const ended = mustReload || (known !== undefined && name === undefined);
  useLogin.setState(ended ? { ended } : { session, ended });
  // Nothing that one user had on screen or in memory may pass to another.
  if (mustReload) location.reload();
}

/** Asks the user to log in again, and settles when they have. */
export function loggedInAgain(): Promise<void> {
  useLogin.setState({ ended: true });
  return new Promise((resume) => {
    const stop = useLogin.subscribe(({ ended }) => {
      if (ended) return;
      stop();
      resume();
    });
  });
}

/** Shows the server that a write comes from its own page, since no other can read the cookie. */
export function addCsrfToken(outgoing: Request): Request {
  const token = /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
  if (token && outgoing.method !== "GET") outgoing.headers.set("X-XSRF-TOKEN", token);
  return outgoing;
}
