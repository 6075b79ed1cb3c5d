import { inspector, openDocument, pick, saveDocument, store, storedJson } from "./documents";
import { expect, test } from "./harness";
import { button } from "./runs";

test("a state's uses are listed, and deleting it asks first", async ({ page, project }) => {
  await openDocument(page, project, "brains/boss");
  const state = page.getByRole("button", { name: "State Enraged", exact: true });
  await state.click();
  await inspector(page).getByRole("button", { name: "Where is this used" }).click();
  const uses = page.getByRole("dialog", { name: "Where the state Enraged is used" });
  await expect(uses.getByRole("group", { name: "brains/boss" })).toContainText('"to": "Enraged"');
  await uses.getByRole("button", { name: "Close", exact: true }).last().click();

  await state.click();
  await page.keyboard.press("Delete");
  const question = page.getByRole("dialog", { name: "Delete the state Enraged?" });
  // Its transition goes with it, so only the expectations are left.
  await expect(question.getByRole("group", { name: "scenarios/duel", exact: true })).toBeVisible();
  await expect(question.getByRole("group", { name: "brains/boss" })).toHaveCount(0);
  await button(page, "Cancel").click();
  await expect(state).toBeVisible();

  await state.click();
  await page.keyboard.press("Delete");
  await question.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(state).toBeHidden();
});

test("deleting a document lists those that use it, with a link to each", async ({ page, project }) => {
  await openDocument(page, project, "forests/player");
  await page
    .getByRole("main")
    .getByRole("button", { name: /^Actions for/ })
    .click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  const question = page.getByRole("dialog", { name: "Delete forests/player?" });
  await expect(question).toContainText("It is used in 3 places");

  await question.getByRole("group", { name: "forests/bots/expert" }).getByRole("link").click();
  await expect(page.getByRole("heading", { name: "forests/bots/expert" })).toBeVisible();
  expect(await storedJson(page, project, "forests/player")).toHaveProperty("actions");
});

test("a game's event is declared, and renamed with its field", async ({ page, emptyProject }) => {
  await store(page, emptyProject, "forests/guard", {
    reactions: [{ on: "bell.rung", when: "event.times > 2", clear: true }],
  });
  await store(page, emptyProject, "events/game", {});
  const findings = async () =>
    (await (await page.request.get(`/api/v1/projects/${emptyProject}/findings`)).json()).items;
  expect(JSON.stringify(await findings())).toContain("Nothing raises the event");

  await openDocument(page, emptyProject, "events/game");
  await button(page, "Add event").click();
  await page.getByRole("option", { name: "bell.rung" }).click();
  await pick(button(page, "Add field"), "times");
  await saveDocument(page);
  expect(JSON.stringify(await findings())).not.toContain("bell.rung");

  for (const [from, to] of [
    ["times", "strokes"],
    ["bell.rung", "bell.tolled"],
  ] as const) {
    await page.getByLabel(`Name of ${from}`).fill(to);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel(`Name of ${to}`)).toBeEditable();
  }
  expect((await storedJson(page, emptyProject, "forests/guard")).reactions).toEqual([
    { on: "bell.tolled", when: "event.strokes > 2", clear: true },
  ]);
});
