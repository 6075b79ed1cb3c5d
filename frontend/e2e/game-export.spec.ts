import { readFile } from "node:fs/promises";
import { fromMenu, openDocument, pick, saveDocument, store, storedJson } from "./documents";
import { expect, expectAccessible, test } from "./harness";
import { button } from "./runs";

test("an enum is declared, and then completes in a script", async ({ page, emptyProject }) => {
  await store(page, emptyProject, "enums/game", { enums: {} });
  await openDocument(page, emptyProject, "enums/game");
  await pick(button(page, "Add enum"), "Mood");
  await pick(button(page, "Add value"), "CALM");
  await page.getByLabel("Number of CALM").fill("4");
  await pick(button(page, "Add value"), "ANGRY");
  await saveDocument(page);
  expect(await storedJson(page, emptyProject, "enums/game")).toEqual({
    enums: { Mood: { values: { CALM: 4, ANGRY: 5 } } },
  });
  await expectAccessible(page);

  await store(page, emptyProject, "stand-ins/game", { nodes: { Shout: {} } });
  await openDocument(page, emptyProject, "stand-ins/game");
  await page.getByRole("textbox", { name: "Script" }).pressSequentially("mood := AN");
  await expect(page.getByRole("option", { name: /ANGRY/ })).toContainText("Mood 5");
});

test("the menu exports a tree, or says why the library would not load it", async ({ page, emptyProject }) => {
  const put = async (name: string, top: string) =>
    expect(
      await page.request.put(`/api/v1/projects/${emptyProject}/trees/${name}`, {
        data: `<root BTCPP_format="4"><BehaviorTree ID="Main">${top}</BehaviorTree></root>`,
        headers: { "Content-Type": "application/xml" },
      }),
    ).toBeOK();
  await put("gate/guard.xml", "<Aim/>");
  await put("lost.xml", '<SubTree ID="Gone"/>');

  await openDocument(page, emptyProject, "trees/gate/guard.xml");
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Export for Groot2")]);
  expect(download.suggestedFilename()).toBe("guard-groot.zip");
  expect(await readFile(await download.path(), "latin1")).toContain("guard.btproj");

  await openDocument(page, emptyProject, "trees/lost.xml");
  await fromMenu(page, "Export for Groot2");
  await expect(page.getByRole("alert").filter({ hasText: "cannot be exported" })).toContainText(
    'Unknown subtree "Gone"',
  );
});
