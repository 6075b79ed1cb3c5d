import { api, refusals, type Schemas, strangerApi, unwrap } from "../api/client";
import { adoptSession, type Session, useLogin, userName } from "../api/login";
import { rolesChanged } from "../api/projects";
import { queryClient } from "../api/queryClient";

/** Tabs share one login, so each tells the others when it changes. */
const otherTabs = new BroadcastChannel("thicket.login");

/** Also has the server set the cookie that writes need. */
export async function readSession(): Promise<null> {
  adoptSession(await unwrap(strangerApi.GET("/api/v1/session")));
  return null;
}

export const sessionKey = ["session"];

const sessionChanged = () => queryClient.invalidateQueries({ queryKey: sessionKey });

async function begin(call: Promise<{ data?: Session }>): Promise<void> {
  const session = await unwrap(call);
  // An answer to a question asked before the login would end it again.
  await queryClient.cancelQueries({ queryKey: sessionKey });
  adoptSession(session);
  otherTabs.postMessage("changed");
}

export const logIn = (body: Schemas["Login"]) => begin(strangerApi.POST("/api/v1/session", { body }));

export const setUp = (body: Schemas["FirstAdministrator"]) => begin(strangerApi.POST("/api/v1/setup", { body }));

/** Loads the first screen afresh, so that nothing of the user's stays in memory. */
export async function logOut(): Promise<void> {
  await strangerApi.DELETE("/api/v1/session");
  otherTabs.postMessage("changed");
  location.assign("/");
}

export const changePassword = (body: Schemas["PasswordChange"]) => api.PUT("/api/v1/account/password", { body });

otherTabs.addEventListener("message", sessionChanged);
// Going back after logging out must not bring the page out of the browser's memory.
window.addEventListener("pageshow", ({ persisted }) => persisted && userName() !== undefined && location.reload());
refusals.addEventListener("refused", () => Promise.all([sessionChanged(), rolesChanged()]));
useLogin.subscribe((now, before) => {
  // A server that needed no login may have been restarted to need one.
  if (now.ended && !before.ended) void sessionChanged();
  if (before.ended && !now.ended) void queryClient.invalidateQueries();
});
