import { buildBoss } from "./bossJourney";
import { expect, test } from "./harness";
import { eventsOf, panel } from "./runs";

test("from an empty project, a boss gets a branching combo and a reaction, and fights", { tag: "@quick" }, async ({
  page,
  emptyProject,
}) => {
  await buildBoss(page, emptyProject);
  await page.keyboard.press("Control+Enter");

  await expect(panel(page, "Feed")).toContainText("combo", { timeout: 60_000 });
  const bossDid = async (type: string) =>
    (await eventsOf(page, type)).filter(({ agent }: { agent: string }) => agent === "boss");
  const patiently = { timeout: 90_000 };
  await expect.poll(() => bossDid("branch.chosen"), patiently).not.toEqual([]);
  await expect
    .poll(() => bossDid("override.pending"), patiently)
    .toContainEqual(expect.objectContaining({ sequence: "defend" }));
  expect((await (await page.request.get(`/api/v1/projects/${emptyProject}/findings`)).json()).items).toEqual([]);
});

test("the swordsman template has no findings, and fights as it is", async ({ page, emptyProject }) => {
  await page.goto(`/projects/${emptyProject}/forests/knight`);
  await page.getByRole("button", { name: "Create it" }).click();
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await page.getByRole("main").getByRole("button", { name: "Run", exact: true }).click();

  await expect(panel(page, "Feed")).toContainText(/slash|lunge/, { timeout: 60_000 });
  expect((await (await page.request.get(`/api/v1/projects/${emptyProject}/findings`)).json()).items).toEqual([]);
});
