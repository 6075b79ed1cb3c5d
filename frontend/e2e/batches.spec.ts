import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { batchOf, openBatch } from "./batches";
import { field, inspector, openDocument, pick, store, storedJson } from "./documents";
import { expect, expectAccessible, test } from "./harness";
import { button, eventsOf, panel, scrubber, status } from "./runs";

async function start(page: Page, seeds: number) {
  await page.getByRole("dialog").getByLabel("Scenario").selectOption("duel");
  await page.getByRole("dialog").getByLabel("Seeds").fill(String(seeds));
  await button(page, "Start").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a batch's bar opens its run in the debugger, and the next batch shows what an edit did", async ({
  page,
  project,
}) => {
  await page.goto(`/projects/${project}/batches`);
  await button(page, "Run a batch").click();
  await start(page, 30);
  await expect(status(page)).toHaveText("finished");
  const { report } = await batchOf(page);
  await expect(panel(page, "Win rate")).toContainText(`${(100 * report.summary.wins[0].rate.value).toFixed(1)}%`);
  const column = panel(page, "Length")
    .getByRole("link", { name: / lasted / })
    .first()
    .locator("span");
  await expect(column).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expectAccessible(page);

  await button(page, "Export").click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Every run as CSV" }).click();
  expect((await readFile(await (await downloading).path(), "utf8")).trim().split("\n")).toHaveLength(31);

  const { name, used } = report.agents[0].moves[1];
  await panel(page, "Moves")
    .getByRole("link", { name: / was used / })
    .first()
    .focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(scrubber(page)).toHaveValue(String(used.tick));
  expect(await eventsOf(page, "action.started")).toContainEqual(
    expect.objectContaining({ agent: "boss", action: name, tick: used.tick }),
  );

  await store(page, project, "bodies/boss", { ...(await storedJson(page, project, "bodies/boss")), health: 50 });
  await page.goBack();
  await page.reload();
  await button(page, "Compare with the latest").click();
  await expect(panel(page, "What the change did").getByRole("row", { name: /^Mean length/ })).toContainText("lower");
  await expect(panel(page, "The change")).toContainText("→ 50");
  await expectAccessible(page);

  await store(page, project, "bodies/boss", { ...(await storedJson(page, project, "bodies/boss")), health: 60 });
  await button(page, "Run again").click();
  const side = (name: string) => page.getByRole("dialog").getByLabel(name, { exact: true });
  await expect(side("Before")).toHaveValue("1");
  await expect(side("After")).toHaveValue("2");
  await side("Before").selectOption("2");
  await start(page, 5);
  await expect(panel(page, "What the change did")).toContainText("No difference");
});

test("a sweep plots a number that was searched for, and can be cancelled and deleted", async ({ page, project }) => {
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(`/projects/${project}/batches`);
  await button(page, "Sweep a number").click();
  await page.getByPlaceholder("Search, as in").fill("health bodies/boss");
  await page.getByRole("option", { name: "bodies/boss › health" }).click();
  await page.getByLabel("From", { exact: true }).fill("50");
  await page.getByLabel("To", { exact: true }).fill("2050");
  await page.getByLabel("Values").fill("3");
  await start(page, 8);
  await expect(status(page)).toHaveText("finished");
  await expect(panel(page, "Win rate by value")).toContainText("boss wins from 0.0% at 50 to 100.0% at 2050");
  await panel(page, "Win rate by value")
    .getByRole("link", { name: /^At 2050/ })
    .click();
  await expect(panel(page, "Win rate")).toContainText("boss won 100.0% of 8 runs");
  await expectAccessible(page);

  const sweep = page.url();
  await panel(page, "Win rate")
    .getByRole("link", { name: /^boss won/ })
    .click();
  const swept = page.getByText("From a sweep: bodies/boss › health is 2050 here");
  await expect(swept).toBeVisible();
  await button(page, "Run again").click();
  await expect(status(page)).toHaveText("running");
  await expect(swept).toBeVisible();
  await page.goto(sweep);

  await button(page, "Run again").click();
  await start(page, 100_000);
  await expect(page.getByRole("progressbar", { name: "Seeds counted" })).toBeAttached();
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("cancelled");
  await button(page, "Delete").click();
  await button(page, "Delete the batch").click();
  await expect(page.getByRole("main").getByRole("link", { name: "duel" })).toHaveCount(1);
  await expect(page.getByRole("main")).toContainText("bodies/boss › health from 50 to 2050");
});

test("every kind of expectation starts out valid, and one that fails opens at its tick", async ({ page, project }) => {
  const duel = await storedJson(page, project, "scenarios/duel");
  await store(page, project, "scenarios/duel", { ...duel, expectations: undefined, testSeeds: 3 });
  await openDocument(page, project, "scenarios/duel");
  for (const kind of ["Always", "Eventually", "After", "Win rate", "Length", "Count", "Sum"]) {
    await pick(button(page, "Add an expectation"), kind);
    await button(page, "Back to the scenario").click();
  }
  await pick(button(page, "Add an expectation"), "Never");
  await field(page, "Name").fill("the boss is gentle");
  await field(page, "Share").fill("90");
  await inspector(page).getByRole("combobox", { name: "Event" }).fill("action.st");
  await page.getByRole("option", { name: "action.started" }).click();
  await inspector(page).getByRole("combobox", { name: "Action" }).fill("sla");
  await page.getByRole("option", { name: "slash", exact: true }).click();
  await expectAccessible(page);
  await button(page, "Save and test").click();
  await expect(status(page)).toHaveText("finished");
  expect((await storedJson(page, project, "scenarios/duel")).expectations[7]).toEqual({
    name: "the boss is gentle",
    share: 0.9,
    never: { agent: "boss", event: "action.started", where: { action: "slash" } },
  });

  const { tick } = (await batchOf(page)).report.expectations[7];
  const failure = panel(page, "Expectations").getByRole("listitem").filter({ hasText: "the boss is gentle" });
  await expect(failure).toContainText("failed");
  await failure.getByRole("link", { name: /^Watch seed/ }).click();
  await expect(scrubber(page)).toHaveValue(String(tick));
});

test("what never ran opens in its editor", async ({ page, project }) => {
  const boss = await storedJson(page, project, "forests/boss");
  await store(page, project, "forests/boss", { ...boss, actions: { ...boss.actions, bow: { duration: "1s" } } });
  await openBatch(page, project, { runs: 2 });
  await panel(page, "Never ran")
    .getByRole("link", { name: /^action bow / })
    .click();
  await expect(field(page, "Duration")).toHaveValue("1s");
});
