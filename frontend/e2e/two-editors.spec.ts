import type { Page } from "@playwright/test";
import { expectWeight, field, saveDocument, setWeight, showView, storedText } from "./documents";
import { expect, expectAccessible } from "./harness";
import { button } from "./runs";
import { addUser, enter, test } from "./team";

const ID = "forests/boss";
const FOREST = `{
  "actions": { "slash": { "duration": "30f" } },
  "sequences": [{ "id": "combo", "weight": 1, "steps": ["slash"] }],
  "reactions": [
    { "on": "self.hit", "sequence": "combo", "priority": 1 },
    { "on": "self.blocked", "sequence": "combo", "priority": 2 }
  ]
}
`;

const priority = (page: Page, reaction: number) => page.getByLabel(`Priority of reaction ${reaction}`, { exact: true });

test("two users edit one forest at once, and neither loses anything", async ({
  page: anna,
  browser,
  baseURL,
  request,
  emptyProject: project,
}) => {
  test.slow();
  const headers = { "Content-Type": "application/json" };
  await expect(await request.put(`/api/v1/projects/${project}/${ID}`, { data: Buffer.from(FOREST), headers })).toBeOK();
  const ben = await (await browser.newContext({ baseURL })).newPage();
  for (const page of [anna, ben]) {
    await enter(page, `/projects/${project}/${ID}`, await addUser(request, "editor", project));
  }
  let expected = FOREST;
  const expectStored = async (...changes: [string, string][]) => {
    for (const [old, next] of changes) expected = expected.replace(old, next);
    await expect.poll(() => storedText(anna, project, ID)).toBe(expected);
  };

  await test.step("changes to different reactions are both kept, with the comment", async () => {
    await priority(anna, 1).fill("3");
    await priority(ben, 2).fill("4");
    await showView(ben, "Both");
    await ben
      .getByRole("textbox", { name: `Text of ${ID}` })
      .getByText('"self.blocked"')
      .click();
    await ben.keyboard.press("End");
    await ben.keyboard.type(" // riposte");
    await saveDocument(ben);
    await anna.keyboard.press("Control+s");
    await button(anna, "Keep both changes").click();
    await expectStored(['"priority": 1', '"priority": 3'], ['"priority": 2 }', '"priority": 4 } // riposte']);
  });

  await test.step("a clash is chosen, and the side that loses is in the history", async () => {
    await setWeight(anna, 7);
    await saveDocument(anna);
    await setWeight(ben, 9);
    await field(ben, "Weight").blur();
    await priority(ben, 2).fill("5");
    await ben.keyboard.press("Control+s");
    const clash = ben.getByRole("radiogroup", { name: "You both changed sequences › combo › weight" });
    await clash.getByRole("radio", { name: "Theirs: 7" }).check();
    await expectAccessible(ben);
    await button(ben, "Merge as chosen").click();
    await expectStored(['"weight": 1', '"weight": 7'], ['"priority": 4', '"priority": 5']);

    await ben.reload();
    await button(ben, "History").click();
    await button(ben, "Bring back").click();
    await expectWeight(ben, 9);
    await expect(priority(ben, 1)).toHaveValue("3");
  });

  await test.step("after a reload, undo takes back only one's own edits", async () => {
    await anna.reload();
    await expect(priority(anna, 2)).toHaveValue("5");
    await button(anna, "Undo").click();
    await expectWeight(anna, 1);
    await button(anna, "Undo").click();
    await expect(priority(anna, 1)).toHaveValue("1");
    await button(anna, "Redo").click();
    await button(anna, "Redo").click();
    await button(anna, "Undo").click();
    await saveDocument(anna);
    await expectStored(['"weight": 7', '"weight": 1']);
  });

  await test.step("a draft follows the forest to its new name", async () => {
    const rename = { what: "document", document: ID, to: "ogre" };
    await expect(await request.post(`/api/v1/projects/${project}/renames`, { data: rename })).toBeOK();
    await ben.keyboard.press("Control+s");
    await expect(ben.getByRole("dialog", { name: "Someone else changed forests/ogre" })).toBeVisible();
    await ben.getByRole("radio", { name: "Yours: 9" }).check();
    await button(ben, "Merge as chosen").click();
    await expect
      .poll(() => storedText(ben, project, "forests/ogre"))
      .toBe(expected.replace('"weight": 1', '"weight": 9'));
    expect((await request.get(`/api/v1/projects/${project}/${ID}`)).status()).toBe(404);
  });
  await ben.context().close();
});
