import type { Page } from "@playwright/test";
import { expectWeight, openDocument, saveDocument, setWeight, store, storedText } from "./documents";
import { expect, expectAccessible, test, withOwnServer } from "./harness";
import { button, connection, openRun, openTab, scrubber, status } from "./runs";

const ID = "forests/boss";
const killing = withOwnServer("killed");

killing(
  "after a kill and a restart, edits are kept and a run says that it was cut short",
  async ({ page, context, server, project }) => {
    killing.slow();
    const watching = await context.newPage();
    const id = await openRun(watching, project, { paused: false, speed: 0.1 });
    await expect(scrubber(watching)).not.toHaveValue("0");
    await openDocument(page, project, ID);
    await setWeight(page, 77);

    await server.kill();
    await page.keyboard.press("Control+s");
    await expect(page.getByText("Your changes are kept in this browser")).toBeVisible();
    for (const tab of [page, watching]) await expect(connection(tab)).toContainText("The server cannot be reached");
    await setWeight(page, 78);

    await server.restart();
    for (const tab of [page, watching]) await expect(connection(tab)).toBeEmpty();
    await expect(page.getByRole("region", { name: "Runs" })).not.toContainText("live");
    await expectWeight(page, 78);
    await saveDocument(page);
    expect(await storedText(page, project, ID)).toContain('"weight": 78');

    await expect(status(watching)).toHaveText("interrupted");
    await expect(watching.getByText("This run was cut short")).toBeVisible();
    const { tick, lastSeq } = await (await page.request.get(`/api/v1/simulations/${id}`)).json();
    await expect(scrubber(watching)).toHaveAttribute("max", String(tick));
    await openTab(watching, "Events");
    await expect(watching.getByRole("tabpanel", { name: "Events" }).getByRole("button")).toHaveCount(lastSeq);
  },
);

const refuse = (page: Page, address: string, status: number) =>
  page.route(address, (route) =>
    route.fulfill({ status, headers: { "Retry-After": "1" }, json: { detail: "Try again in a moment." } }),
  );

test("while the database is away a banner says so, and afterwards the page catches up", async ({ page, project }) => {
  await openDocument(page, project, ID);
  await expect(page.getByRole("link", { name: "boss-enraged" }).first()).toBeVisible();
  await setWeight(page, 76);
  await refuse(page, "**/api/**", 503);
  await setWeight(page, 77);
  await expect(connection(page)).toContainText("The server cannot work just now");
  await expectAccessible(page);

  await store(page, project, "forests/meanwhile", {});
  await page.unrouteAll({ behavior: "wait" });
  await expect(connection(page)).toBeEmpty();
  await expect(page.getByRole("link", { name: "meanwhile" })).toBeVisible();
  await expectWeight(page, 77);
  await saveDocument(page);
});

test("what a busy server puts off is asked for again", async ({ page, project }) => {
  await refuse(page, "**/api/v1/projects/*/scenarios", 429);
  await page.goto(`/projects/${project}`);
  await expect(connection(page)).toContainText("The server is busy");
  await page.unrouteAll({ behavior: "wait" });
  await expect(button(page, "Watch duel")).toBeVisible();
  await expect(connection(page)).toBeEmpty();
});
