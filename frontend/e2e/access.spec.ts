import { expectWeight, openDocument, saveDocument, setWeight } from "./documents";
import { expect, expectAccessible, expectAccessibleInBothThemes } from "./harness";
import { button, scrubber } from "./runs";
import { addUser, enter, fromUserMenu, input, logOut, PASSWORD, setUpCode, submitLogin, test } from "./team";

const ID = "forests/boss";
const NEW_PASSWORD = "another long password";

// It comes first, because every other test sets the server up.
test("the first administrator is made with the code from the server's log", async ({ page, server }) => {
  const response = await page.goto("/");
  expect(response?.headers()["content-security-policy"]).toContain("default-src 'self'");
  await input(page, "Set-up code").fill("WRONG");
  await expect(button(page, "Log in instead")).toBeHidden();
  await input(page, "Name").fill("admin");
  await input(page, "Password").fill("short");
  await button(page, "Create the administrator").click();
  await expect(page.getByRole("alert")).toContainText("The set-up code is wrong");
  await expectAccessibleInBothThemes(page);

  await input(page, "Set-up code").fill(setUpCode(server));
  await button(page, "Create the administrator").click();
  await expect(page.getByRole("alert")).toHaveText("A password needs at least 10 characters.");
  await input(page, "Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(button(page, "Watch duel")).toBeVisible();
  await logOut(page);
});

test("logging in keeps the address, and a revision names its author", async ({ page, request, project }) => {
  const editor = await addUser(request, "editor", project);
  await page.goto(`/projects/${project}/${ID}`);
  await submitLogin(page, editor, "not the password");
  await expect(page.getByRole("alert")).toHaveText("The name or the password is wrong.");
  await expectAccessibleInBothThemes(page);

  await submitLogin(page, editor);
  await setWeight(page, 77);
  await saveDocument(page);
  await button(page, "History").click();
  await expect(page.getByRole("row", { name: /Revision 2/ })).toContainText(editor);
});

test("a throttled login says how long to wait", async ({ page, request }) => {
  const name = await addUser(request, "forgetful");
  const attempt = async () =>
    (await page.request.post("/api/v1/session", { data: { name, password: "wrong" } })).status();
  await expect.poll(attempt, { intervals: [0], timeout: 120_000 }).toBe(429);
  await page.goto("/");
  await submitLogin(page, name);
  await expect(page.getByRole("alert")).toContainText(/too many failed attempts. Try again in .*minute/);
  await expectAccessible(page);
});

test("a login that ends during editing and watching loses nothing", async ({ page, context, request, project }) => {
  const editor = await addUser(request, "editor", project);
  const started = await request.post(`/api/v1/projects/${project}/simulations`, {
    data: { scenario: "duel", paused: true },
  });
  const { id } = await started.json();
  await enter(page, `/projects/${project}/${ID}`, editor);
  await setWeight(page, 77);
  const watching = await context.newPage();
  await watching.goto(`/projects/${project}/runs/${id}`);
  await expect(scrubber(watching)).toHaveValue("0");

  // The login ends while the save is on its way.
  let ended = false;
  await page.route(`**/api/v1/projects/${project}/${ID}*`, async (route) => {
    if (route.request().method() === "PUT" && !ended) {
      ended = true;
      await request.patch(`/api/v1/users/${editor}`, { data: { password: NEW_PASSWORD } });
    }
    await route.continue();
  });
  await page.keyboard.press("Control+s");
  for (const tab of [page, watching])
    await expect(tab.getByRole("dialog", { name: "Your login has ended" })).toBeVisible();
  await request.post(`/api/v1/simulations/${id}/commands`, { data: { type: "step", ticks: 30 } });
  await expectAccessible(page);

  await input(page, "Password").fill(NEW_PASSWORD);
  await button(page, "Log in").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectWeight(page, 77);
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(button(page, "Saved")).toBeVisible();
  expect(await (await request.get(`/api/v1/projects/${project}/${ID}`)).text()).toContain('"weight": 77');
  await expect(watching.getByRole("dialog")).toBeHidden();
  await expect(scrubber(watching)).toHaveValue("30");
});

test("a draft is kept for its author, and from the next person at the browser", async ({
  page,
  context,
  request,
  project,
}) => {
  const [author, next] = [await addUser(request, "editor", project), await addUser(request, "editor", project)];
  await enter(page, `/projects/${project}/${ID}`, author);
  await setWeight(page, 77);
  const leftOpen = await context.newPage();
  await openDocument(leftOpen, project, ID);
  await expectWeight(leftOpen, 77);
  await logOut(page, "Keep them here");
  await expect(leftOpen.getByRole("dialog", { name: "Your login has ended" })).toBeVisible();

  await enter(page, `/projects/${project}/${ID}`, next);
  for (const tab of [page, leftOpen]) {
    await expect(button(tab, `Logged in as ${next}`)).toBeVisible();
    await expect(button(tab, "Saved")).toBeVisible();
  }
  await leftOpen.close();
  await logOut(page);
  await enter(page, `/projects/${project}/${ID}`, author);
  await expectWeight(page, 77);

  await logOut(page, "Discard them");
  const left = await page.evaluate(() => Object.keys(localStorage));
  expect(left.filter((key) => key.includes(author))).toEqual([]);
});

test("a user changes their password, and makes and revokes a token", async ({
  page,
  context,
  request,
  playwright,
  baseURL,
}) => {
  const name = await addUser(request, "user");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await enter(page, "/", name);
  await fromUserMenu(page, "Password and API tokens");
  await button(page, "New token").click();
  await input(page, "Name").fill("nightly build");
  await button(page, "Create").click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  const secret = await page.evaluate(() => navigator.clipboard.readText());
  await expect(input(page, "Token")).toHaveValue(secret);
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(button(page, "Revoke nightly build")).toBeVisible();
  expect(await page.content()).not.toContain(secret);
  await expectAccessibleInBothThemes(page);

  const script = await playwright.request.newContext({
    baseURL,
    extraHTTPHeaders: { Authorization: `Bearer ${secret}` },
  });
  await expect(await script.get("/api/v1/projects")).toBeOK();
  await button(page, "Revoke nightly build").click();
  await button(page, "Revoke the token").click();
  await expect(page.getByText("You have no tokens.")).toBeVisible();
  expect((await script.get("/api/v1/projects")).status()).toBe(401);
  await script.dispose();

  await button(page, "Change your password").click();
  await input(page, "Current password").fill("not the password");
  await input(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Change it").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("This is not your current password.");
  await input(page, "Current password").fill(PASSWORD);
  await button(page, "Change it").click();
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  await logOut(page);
  await page.goto("/users");
  await submitLogin(page, name, NEW_PASSWORD);
  await expect(page.getByText("Only a logged-in administrator can manage users.")).toBeVisible();
});

test("an administrator adds a user, gives them a role, and takes it all away", async ({
  page,
  request,
  emptyProject,
}) => {
  const name = `member-of-${emptyProject}`;
  const listed = async (list: string) => (await (await request.get(`/api/v1/${list}`)).json()).items;
  await enter(page, "/", "admin");
  await fromUserMenu(page, "Users");
  await button(page, "Add a user").click();
  await input(page, "Name").fill(name);
  await input(page, "First password").fill(PASSWORD);
  await button(page, "Add").click();
  await page.getByRole("switch", { name: `${name} is an administrator` }).press("Space");
  await expect.poll(() => listed("users")).toContainEqual(expect.objectContaining({ name, admin: true }));
  await expectAccessibleInBothThemes(page);
  await button(page, `Set the password of ${name}`).click();
  await input(page, "New password").fill(NEW_PASSWORD);
  await button(page, "Set it").click();
  await expect(page.getByText(`The password of ${name} has been set.`)).toBeVisible();

  await page.goto(`/projects/${emptyProject}`);
  await button(page, `Project ${emptyProject}`).click();
  await page.getByRole("menuitem", { name: "Members" }).click();
  await button(page, "Add a member").click();
  await input(page, "Name").fill(`${name}x`);
  await button(page, "Add").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("There is no user");
  await expectAccessible(page);
  await input(page, "Name").fill(name);
  await page.getByRole("radio", { name: "viewer" }).check();
  await button(page, "Add").click();
  await expect(input(page, `Role of ${name}`)).toHaveValue("viewer");
  await input(page, `Role of ${name}`).selectOption("owner");
  await expect.poll(() => listed(`projects/${emptyProject}/members`)).toContainEqual({ user: name, role: "owner" });
  await button(page, "Add a member").click();
  await input(page, "Name").fill(name);
  await button(page, "Add").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("already a member, with the role owner");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAccessibleInBothThemes(page);
  await button(page, `Remove ${name}`).click();
  await button(page, "Remove the member").click();
  await expect(input(page, `Role of ${name}`)).toBeHidden();

  await fromUserMenu(page, "Users");
  await button(page, `Delete ${name}`).click();
  await button(page, "Delete the user").click();
  await expect(button(page, `Delete ${name}`)).toBeHidden();
  expect(await listed("users")).not.toContainEqual(expect.objectContaining({ name }));
});

test("a lost password is recovered with a code, while others log in as usual", async ({ page, request, server }) => {
  test.slow();
  const name = await addUser(request, "forgetful");
  await server.kill();
  await server.restart("--thicket.recover=true");
  await enter(page, "/", await addUser(request, "colleague"));
  await logOut(page);

  await button(page, "Use a set-up code").click();
  await expect(button(page, "Log in instead")).toBeVisible();
  await input(page, "Set-up code").fill(setUpCode(server));
  await input(page, "Name").fill(name);
  await input(page, "Password").fill(NEW_PASSWORD);
  await page.keyboard.press("Enter");
  await logOut(page);
  await expect(button(page, "Use a set-up code")).toBeHidden();
  await submitLogin(page, name, NEW_PASSWORD);
  await expect(button(page, `Logged in as ${name}`)).toBeVisible();
});
