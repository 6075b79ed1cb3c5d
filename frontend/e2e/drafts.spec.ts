import type { Page } from "@playwright/test";
import {
  draftBytes,
  expectWeight,
  field,
  fromMenu,
  openDocument,
  saveDocument,
  setWeight,
  showView,
  store,
  storedJson,
  storedText,
} from "./documents";
import { expect, test } from "./harness";
import { button } from "./runs";

const ID = "forests/boss";
const forest = (weight: number, duration = "30f") => ({
  actions: { slash: { duration } },
  sequences: [{ id: "combo", weight, steps: ["slash"] }],
});

test.beforeEach(async ({ page, emptyProject }) => {
  await store(page, emptyProject, ID, JSON.stringify(forest(1), null, 2));
  await openDocument(page, emptyProject, ID);
});

test("a draft outlives a reload and a closed tab", async ({ page, context, emptyProject }) => {
  await setWeight(page, 7);
  await page.reload();
  await expectWeight(page, 7);
  await page.close();

  const later = await context.newPage();
  await openDocument(later, emptyProject, ID);
  await expectWeight(later, 7);
  await expect(later.getByRole("img", { name: "Unsaved changes" })).toBeVisible();
  await fromMenu(later, "Discard unsaved changes");
  await expectWeight(later, 1);
});

test("two tabs share one draft, and a save in either serves both", async ({ page, context, emptyProject }) => {
  const other = await context.newPage();
  await openDocument(other, emptyProject, ID);
  await setWeight(page, 7);
  await expectWeight(other, 7);
  await saveDocument(other);
  await expect(button(page, "Saved")).toBeVisible();
});

test("editing carries on while the server is down, and is saved when it is back", async ({ page, emptyProject }) => {
  await expectWeight(page, 1);
  await page.route("**/api/**", (route) => route.abort());
  await setWeight(page, 7);
  await page.keyboard.press("Control+s");
  await expect(page.getByText("Your changes are kept in this browser")).toBeVisible();
  await page.reload();

  await page.unroute("**/api/**");
  await expectWeight(page, 7);
  await saveDocument(page);
  expect(await storedJson(page, emptyProject, ID)).toEqual(forest(7));
});

test.describe("a save over someone else's change", () => {
  async function conflict(page: Page, project: string, theirs: object) {
    await setWeight(page, 7);
    await store(page, project, ID, JSON.stringify(theirs, null, 2));
    await page.keyboard.press("Control+s");
    const dialog = page.getByRole("dialog", { name: `Someone else changed ${ID}` });
    await expect(dialog.getByRole("textbox", { name: "Your version" })).toContainText('"weight": 7');
    expect(await storedJson(page, project, ID)).toEqual(theirs);
    return dialog;
  }

  test("shows both versions, and can keep mine", async ({ page, emptyProject }) => {
    const dialog = await conflict(page, emptyProject, forest(9));
    await expect(dialog.getByRole("textbox", { name: "Their version" })).toContainText('"weight": 9');
    await expect(button(page, "Keep both changes")).toBeHidden();
    await button(page, "Keep mine").click();
    await expect.poll(() => storedJson(page, emptyProject, ID)).toEqual(forest(7));
  });

  test("can take theirs, and undo brings mine back", async ({ page, emptyProject }) => {
    await conflict(page, emptyProject, forest(9));
    await button(page, "Take theirs").click();
    await expectWeight(page, 9);
    await button(page, "Undo").click();
    await expectWeight(page, 7);
  });

  test("can keep both, where they do not clash", async ({ page, emptyProject }) => {
    await conflict(page, emptyProject, forest(1, "45f"));
    await button(page, "Keep both changes").click();
    await expect.poll(() => storedJson(page, emptyProject, ID)).toEqual(forest(7, "45f"));
  });

  test("can bring back a document that they deleted", async ({ page, emptyProject }) => {
    await setWeight(page, 7);
    await expect(await page.request.delete(`/api/v1/projects/${emptyProject}/${ID}`)).toBeOK();
    await page.keyboard.press("Control+s");
    await button(page, "Keep mine").click();
    await expect.poll(() => storedJson(page, emptyProject, ID)).toEqual(forest(7));
  });
});

test("the text view marks findings as they are typed, and shares undo with the visual one", async ({
  page,
  emptyProject,
}) => {
  const start = await storedText(page, emptyProject, ID);
  await showView(page, "Both");
  const text = page.getByRole("textbox", { name: `Text of ${ID}` });
  await text.getByText('"30f"').click();
  await page.keyboard.press("End");
  await page.keyboard.type(', "lock": "soon"');
  await expect(text.locator(".cm-lintRange-error")).toContainText(/soon|lock/);

  await page.keyboard.type(" oops");
  await expect(page.getByText("The text has a syntax error")).toBeVisible();
  await page.keyboard.press("Control+s");
  await expect(page.getByText("Your changes are kept in this browser")).toBeVisible();

  while (await button(page, "Undo").isEnabled()) await page.keyboard.press("Control+z");
  expect((await draftBytes(page)).toString()).toBe(start);
  await setWeight(page, 7);
  await expect(text).toContainText('"weight": 7');
});

test("any two revisions are compared, and an old one is restored", async ({ page, emptyProject }) => {
  for (const weight of [2, 3]) {
    await setWeight(page, weight);
    await saveDocument(page);
  }
  await button(page, "History").click();
  await expect(page.getByRole("list", { name: "Changes from Revision 2 to Revision 3" })).toHaveText(
    /sequences › combo › weight\s*2 → 3/,
  );
  await page.getByRole("radio", { name: "Compare from Revision 1" }).check();
  await expect(page.getByRole("list", { name: "Changes from Revision 1 to Revision 3" })).toContainText("1 → 3");

  await button(page, "Restore revision 1").click();
  await expectWeight(page, 1);
  await expect.poll(() => storedJson(page, emptyProject, ID)).toEqual(forest(1));
});

test("a restore asks before it replaces a draft, and gives back the revision's bytes", async ({
  page,
  emptyProject,
}) => {
  const marked = `\ufeff${JSON.stringify(forest(2))}`;
  for (const text of [marked, JSON.stringify(forest(3))]) await store(page, emptyProject, ID, Buffer.from(text));
  await setWeight(page, 7);
  await button(page, "History").click();
  await button(page, "Restore revision 2").click();
  await page.getByRole("dialog", { name: "Restore revision 2?" }).getByRole("button", { name: "Restore" }).click();
  await expectWeight(page, 2);
  expect(await storedText(page, emptyProject, ID)).toBe(marked);
  await button(page, "History").click();
  await button(page, "Bring back").click();
  await expectWeight(page, 7);
});

test("an export asks about drafts, and deleting the project names them", async ({ page, emptyProject }) => {
  await setWeight(page, 7);
  await page.goto(`/projects/${emptyProject}`);
  await page.getByRole("link", { name: "Export" }).click();
  await Promise.all([page.waitForEvent("download"), button(page, "Export without them").click()]);
  expect(await storedJson(page, emptyProject, ID)).toEqual(forest(1));

  await page.getByRole("button", { name: emptyProject }).click();
  await page.getByRole("menuitem", { name: "Delete this project" }).click();
  await expect(page.getByRole("dialog")).toContainText(`Your unsaved changes to ${ID} go too`);
});

test("comparing a batch with the latest saves no draft unasked", async ({ page, project }) => {
  const data = { scenario: "duel", runs: 1 };
  const batch = await (await page.request.post(`/api/v1/projects/${project}/batches`, { data })).json();
  await store(page, project, "bodies/boss", { ...(await storedJson(page, project, "bodies/boss")), health: 50 });
  const before = await storedText(page, project, ID);
  await openDocument(page, project, ID);
  await setWeight(page, 77);
  await page.goto(`/projects/${project}/batches/${batch.id}`);
  await button(page, "Compare with the latest").click();
  await button(page, "Compare without them").click();
  await expect(page).not.toHaveURL(new RegExp(`/${batch.id}$`));
  expect(await storedText(page, project, ID)).toBe(before);
});

test("a tree in a code page shows its own letters, and is saved in that code page", async ({ page, emptyProject }) => {
  const [guard, patrol] = ["\xd1\xf2\xf0\xe0\xe6", "\xc4\xee\xe7\xee\xf0"];
  const file = (text: string) =>
    Buffer.from(
      `<?xml version="1.0" encoding="windows-1251"?>\n<root BTCPP_format="4"><BehaviorTree ID="Main"><Sleep msec="${text}"/></BehaviorTree></root>`,
      "latin1",
    );
  const url = `/api/v1/projects/${emptyProject}/trees/guard.xml`;
  await expect(await page.request.put(url, { data: file(guard), headers: { "Content-Type": "text/xml" } })).toBeOK();
  await openDocument(page, emptyProject, "trees/guard.xml?at=/trees/0/root");
  await expect(field(page, "msec")).toHaveValue("Страж");
  await field(page, "msec").fill("Дозор");
  expect(await draftBytes(page)).toEqual(file(patrol));
  await saveDocument(page);
  expect(await (await page.request.get(url, { headers: { Accept: "application/xml" } })).body()).toEqual(file(patrol));
});

test("a deleted document is restored", async ({ page, emptyProject }) => {
  await fromMenu(page, "Delete");
  await button(page, "Delete").click();
  await expect(page.getByRole("region", { name: "Deleted" })).toContainText(ID);
  await button(page, "Restore it").click();
  await expectWeight(page, 1);
  expect(await storedJson(page, emptyProject, ID)).toEqual(forest(1));
});

test("a tree's draft passes between its XML and its nodes, even when the server is away for a while", async ({
  page,
  emptyProject,
}) => {
  const xml =
    '<root BTCPP_format="4">\r\n <BehaviorTree ID="Main">\r\n  <Sleep   msec="10"/>\r\n </BehaviorTree>\r\n</root>\r\n';
  const headers = { "Content-Type": "application/xml" };
  await expect(
    await page.request.put(`/api/v1/projects/${emptyProject}/trees/nap.xml`, { data: xml, headers }),
  ).toBeOK();
  await openDocument(page, emptyProject, "trees/nap.xml?at=/trees/0/root");
  await showView(page, "Both");
  const text = page.getByRole("textbox", { name: "Text of trees/nap.xml" });
  await text.getByText('"10"').click();
  await page.keyboard.press("End");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "5"]) await page.keyboard.press(key);
  await expect(field(page, "msec")).toHaveValue("105");

  await page.route("**/api/**", (route) => route.abort());
  await field(page, "msec").fill("250");
  await page.reload();
  await page.unroute("**/api/**");
  await expect(text).toContainText('"250"');
  await saveDocument(page);
  expect(await storedText(page, emptyProject, "trees/nap.xml")).toBe(xml.replace("10", "250"));
});
