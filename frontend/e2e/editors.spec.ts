import {
  field,
  fromMenu,
  inspector,
  openDocument,
  pick,
  saveDocument,
  sequence,
  showView,
  store,
  storedJson,
  storedText,
} from "./documents";
import { expect, expectAccessible, test } from "./harness";
import { button } from "./runs";

test("renaming an action reaches the forest that extends it, and is undone there too", async ({
  page,
  emptyProject,
}) => {
  await store(page, emptyProject, "forests/boss", {
    actions: { slash: {} },
    sequences: [{ id: "combo", steps: ["slash"] }],
  });
  await store(page, emptyProject, "forests/enraged", {
    extends: "boss",
    sequences: [{ id: "fury", steps: ["slash"] }],
  });
  const fury = async () => (await storedJson(page, emptyProject, "forests/enraged")).sequences[0].steps;
  await openDocument(page, emptyProject, "forests/boss");

  await button(page, "Action slash").click();
  await field(page, "Name").fill("cleave");
  await page.keyboard.press("Enter");
  await expect(sequence(page, "combo")).toContainText("cleave");
  expect(await fury()).toEqual(["cleave"]);

  await button(page, "Undo").click();
  await expect(sequence(page, "combo")).toContainText("slash");
  expect(await fury()).toEqual(["slash"]);
  await button(page, "Redo").click();
  await expect(sequence(page, "combo")).toContainText("cleave");
});

test("renaming a document updates those that name it", async ({ page, project }) => {
  await openDocument(page, project, "forests/boss");
  await fromMenu(page, "Rename");
  await page.getByLabel("New name").fill("bosses/ogre");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("heading", { name: "forests/bosses/ogre" })).toBeVisible();
  expect((await storedJson(page, project, "forests/boss-enraged")).extends).toBe("bosses/ogre");
  expect(await storedText(page, project, "brains/boss")).toContain('"bosses/ogre"');
});

test("a blackboard shows who uses a key, and a renamed key follows into expressions", async ({ page, project }) => {
  await openDocument(page, project, "blackboards/boss");
  await page.getByLabel("Name of guardChance").fill("blockChance");
  await page.keyboard.press("Enter");

  await page
    .getByRole("row", { name: /Select blockChance/ })
    .getByRole("link", { name: "forests/boss", exact: true })
    .first()
    .click();
  await expect(field(page, "When")).toContainText("blockChance");
});

test("a search leads to the place", async ({ page, project }) => {
  await openDocument(page, project, "bodies/boss");
  await page.keyboard.press("Control+Shift+f");
  await page.getByRole("textbox", { name: "Search the project" }).fill('"id": "punishheal"');
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /punishHeal/ })
    .first()
    .click();
  await expect(field(page, "Name")).toHaveValue("punishHeal");
});

test("a relation is changed both ways, or one way", async ({ page, emptyProject }) => {
  await store(page, emptyProject, "factions/sides", { factions: { keep: {} } });
  await openDocument(page, emptyProject, "factions/sides");
  await pick(button(page, "Add faction"), "raiders");
  await button(page, "keep is neutral to raiders").click();
  await page.getByRole("switch", { name: "Change both ways" }).uncheck();
  await button(page, "raiders is hostile to keep").click();
  await saveDocument(page);

  const { relations } = await storedJson(page, emptyProject, "factions/sides");
  expect(relations).toEqual({ keep: { raiders: "hostile" }, raiders: { keep: "friendly" } });
});

test("a body gains a system, and a stand-in a duration", async ({ page, emptyProject }) => {
  await store(page, emptyProject, "bodies/ogre", {});
  await openDocument(page, emptyProject, "bodies/ogre");
  await button(page, "Add Foot").click();
  await page.getByLabel("Walk speed", { exact: true }).pressSequentially("1.05");
  await saveDocument(page);
  expect(await storedJson(page, emptyProject, "bodies/ogre")).toEqual({ foot: { walkSpeed: 1.05 } });

  await store(page, emptyProject, "stand-ins/game", { nodes: {} });
  await openDocument(page, emptyProject, "stand-ins/game");
  await pick(button(page, "Add node"), "OpenDoor");
  await page.getByLabel("Duration", { exact: true }).fill("2s");
  await saveDocument(page);
  expect(await storedJson(page, emptyProject, "stand-ins/game")).toEqual({ nodes: { OpenDoor: { duration: "2s" } } });
});

for (const colorScheme of ["dark", "light"] as const) {
  test(`the editors are accessible in the ${colorScheme} theme`, async ({ page, project }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await store(page, project, "stand-ins/game", { nodes: { OpenDoor: { duration: "soon" } } });
    const landmarks = {
      "blackboards/boss": "Keys",
      "factions/duel": "Relations",
      "bodies/boss": "Foot",
      "stand-ins/game": "OpenDoor",
    };
    for (const [id, name] of Object.entries(landmarks)) {
      await openDocument(page, project, id);
      await expect(page.getByRole("region", { name, exact: true })).toBeVisible();
      await expectAccessible(page);
    }

    await openDocument(page, project, "forests/boss-enraged");
    await page
      .getByRole("button", { name: /^Action / })
      .first()
      .click();
    await button(page, "Show chances").click();
    await showView(page, "Both");
    await expect(page.getByRole("img", { name: /^Each sequence's chance/ })).toBeVisible();
    await inspector(page).getByRole("button", { name: "Add field" }).last().click();
    await expectAccessible(page);

    await page.keyboard.press("Escape");
    await showView(page, "Text");
    await button(page, "History").click();
    await expect(page.getByText("They are the same.")).toBeVisible();
    await expectAccessible(page);
  });
}
