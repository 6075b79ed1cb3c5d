import { randomUUID } from "node:crypto";
import type { APIRequestContext, Page } from "@playwright/test";
import { expect, withOwnServer } from "./harness";
import { button } from "./runs";
import type { Server } from "./server";

export const PASSWORD = "a long enough password";

/** The latest, since each start prints its own. */
export const setUpCode = (server: Server) => [...server.printed().matchAll(/Set-up code: (\w+)/g)].at(-1)?.[1] ?? "";

/** Tests against a server that needs a login. `request` is its administrator, who is made on first use. */
export const test = withOwnServer("team", "--thicket.auth=required").extend({
  request: async ({ playwright, server }, use) => {
    const stranger = await playwright.request.newContext({ baseURL: server.url });
    const admin = { name: "admin", password: PASSWORD };
    const { setUpOpen } = await (await stranger.get("/api/v1/session")).json();
    const entered = setUpOpen
      ? await stranger.post("/api/v1/setup", { data: { ...admin, code: setUpCode(server) } })
      : await stranger.post("/api/v1/session", { data: admin });
    await expect(entered).toBeOK();
    const storageState = await stranger.storageState();
    await stranger.dispose();
    const csrf = storageState.cookies.find(({ name }) => name === "XSRF-TOKEN")?.value ?? "";
    const request = await playwright.request.newContext({
      baseURL: server.url,
      storageState,
      extraHTTPHeaders: { "X-XSRF-TOKEN": csrf },
    });
    await use(request);
    await request.dispose();
  },
});

/** Adds a user, named after their role, who is in the project if one is given. Returns their name. */
export async function addUser(admin: APIRequestContext, role: string, project?: string): Promise<string> {
  const name = `${role}-${randomUUID().slice(0, 8)}`;
  await expect(await admin.post("/api/v1/users", { data: { name, password: PASSWORD } })).toBeOK();
  if (project) await giveRole(admin, name, role, project);
  return name;
}

export async function giveRole(admin: APIRequestContext, name: string, role: string, project: string) {
  await expect(await admin.put(`/api/v1/projects/${project}/members/${name}`, { data: { role } })).toBeOK();
}

export const input = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export async function submitLogin(page: Page, name: string, password = PASSWORD) {
  await input(page, "Name").fill(name);
  await input(page, "Password").fill(password);
  await button(page, "Log in").click();
}

/** Opens an address as a stranger, and logs in there. */
export async function enter(page: Page, address: string, name: string) {
  await page.goto(address);
  await submitLogin(page, name);
  await expect(button(page, `Logged in as ${name}`)).toBeVisible();
}

export async function fromUserMenu(page: Page, item: string) {
  await page.getByRole("button", { name: /^Logged in as/ }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

export async function logOut(page: Page, aboutDrafts?: "Keep them here" | "Discard them") {
  await fromUserMenu(page, "Log out");
  if (aboutDrafts) await button(page, aboutDrafts).click();
  await expect(page.getByRole("heading", { name: "Log in to Thicket" })).toBeVisible();
}
