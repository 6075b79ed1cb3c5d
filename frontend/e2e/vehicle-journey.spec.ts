import { createDocument } from "./canvasSteps";
import { expect, test } from "./harness";
import { eventsOf } from "./runs";
import { buildVehicleBrain } from "./vehicleJourney";

test("a designer builds a two-state brain with a patrol tree, and sees it drive", async ({ page, emptyProject }) => {
  test.slow();
  await buildVehicleBrain(page, emptyProject);

  await expect
    .poll(async () => (await eventsOf(page, "waypoint.reached")).length, { timeout: 90_000 })
    .toBeGreaterThan(1);
  expect(await eventsOf(page, "state.entered")).toMatchObject([{ state: "Idle" }, { state: "Patrolling" }]);
});

test("every template of a tree, a brain, an arena or a scenario starts with no findings", async ({
  page,
  emptyProject,
}) => {
  test.slow();
  await page.goto(`/projects/${emptyProject}`);
  for (const kind of ["tree", "brain", "arena", "scenario"]) {
    await page.getByRole("button", { name: `New ${kind}`, exact: true }).click();
    await expect(page.getByRole("dialog").getByRole("radio").first()).toBeVisible();
    const titles = (await page.getByRole("dialog").getByRole("radio").allInnerTexts()).map(
      (text) => text.trim().split("\n")[0] ?? "",
    );
    await page.keyboard.press("Escape");
    for (const [index, title] of titles.entries()) {
      if (title !== "Empty") await createDocument(page, kind, `${kind}${index}`, title);
    }
  }
  const findings = await page.request.get(`/api/v1/projects/${emptyProject}/findings`);
  expect((await findings.json()).items).toEqual([]);
});
