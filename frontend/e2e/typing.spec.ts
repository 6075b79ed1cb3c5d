import type { Page } from "@playwright/test";
import { field, inspector, openDocument, saveDocument, store, storedText } from "./documents";
import { expect, test } from "./harness";
import { button } from "./runs";

const ID = "forests/boss";
const FOREST = `{
  "actions": { "slash": { "lock": "48f" /* long */, "range": 3, "duration": "60f" } },
  "sequences": [{ "id": "combo", "steps": ["slash"] }]
}
`;

async function retype(page: Page, label: string, text: string) {
  await field(page, label).selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

test.beforeEach(async ({ page, emptyProject }) => {
  await store(page, emptyProject, ID, Buffer.from(FOREST));
  await openDocument(page, emptyProject, ID);
  await button(page, "Action slash").click();
});

test("a typed value keeps its unit, may have a decimal comma, and is never saved in part", async ({
  page,
  emptyProject,
}) => {
  await retype(page, "Range", "5x");
  await expect(inspector(page)).toContainText("Until then it stays 3.");
  await retype(page, "Lock", "40");
  await saveDocument(page);
  expect(await storedText(page, emptyProject, ID)).toBe(FOREST.replace("48f", "40f"));

  await retype(page, "Range", "3,5");
  await retype(page, "Lock", "");
  await saveDocument(page);
  await expect.poll(() => storedText(page, emptyProject, ID)).toContain('"slash": { "range": 3.5,');
});

test("in a text box, undo takes back the typing and nothing else", async ({ page }) => {
  await retype(page, "Range", "4");
  await field(page, "Name").click();
  await page.keyboard.type("x");
  await page.keyboard.press("Control+z");
  await expect(field(page, "Name")).toHaveValue("slash");
  await expect(field(page, "Range")).toHaveValue("4");
  await page.keyboard.press("Control+z");
  await expect(field(page, "Range")).toHaveValue("3");
});

test("a name that is typed and left for a drag is renamed, with the drag, and undone after a reload", async ({
  page,
  emptyProject,
}) => {
  await retype(page, "Name", "cut");
  const edge = page.getByRole("main").getByRole("slider", { name: "Lock of slash" });
  const { x = 0, y = 0 } = (await edge.boundingBox()) ?? {};
  await edge.hover();
  await page.mouse.down();
  await page.mouse.move(x - 600, y, { steps: 5 });
  await page.mouse.up();
  const dragged = FOREST.replace("48f", "0f");
  await expect.poll(() => storedText(page, emptyProject, ID)).toBe(dragged.replaceAll("slash", "cut"));
  await expect(button(page, "Action cut")).toBeVisible();
  await expect(button(page, "Saved")).toBeVisible();

  await page.reload();
  await button(page, "Undo").click();
  await expect.poll(() => storedText(page, emptyProject, ID)).toBe(dragged);
});
