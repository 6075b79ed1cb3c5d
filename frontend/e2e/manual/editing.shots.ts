import { buildBoss } from "../bossJourney";
import { card, field, openDocument, saveDocument, sequence } from "../documents";
import { expect, test } from "../harness";
import { button, panel } from "../runs";
import { screenshot } from "./screenshot";

test("the boss tutorial", async ({ page, emptyProject }) => {
  await buildBoss(page, emptyProject, (stage) => screenshot(page, `boss-${stage}`));
  await button(page, "Show chances").click();
  await expect(page.getByRole("img", { name: /^Each sequence's chance/ })).toBeVisible();
  await screenshot(page, "boss-chances");
  await page.keyboard.press("Control+Enter");
  await expect(panel(page, "Feed")).toContainText("smash", { timeout: 90_000 });
  await screenshot(page, "boss-fight");
});

test("the page on editing", async ({ page, project }) => {
  await openDocument(page, project, "forests/boss");
  await card(sequence(page, "combo"), "slash").first().click();
  await screenshot(page, "forest-editor");

  await field(page, "Damage").fill("16");
  await page.getByRole("main").getByRole("button", { name: "Branch in combo" }).first().press("Space");
  await page.keyboard.press("Alt+ArrowLeft");
  await saveDocument(page);
  await button(page, "History").click();
  await expect(page.getByRole("list", { name: /^Changes from/ })).toBeVisible();
  await screenshot(page, "history");
});
