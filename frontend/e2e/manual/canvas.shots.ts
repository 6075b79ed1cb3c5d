import { createDocument, node, openWatchman } from "../canvasSteps";
import { expect, test } from "../harness";
import { eventsOf } from "../runs";
import { buildVehicleBrain } from "../vehicleJourney";
import { screenshot } from "./screenshot";

test("the vehicle tutorial", async ({ page, emptyProject }) => {
  test.slow();
  await buildVehicleBrain(page, emptyProject, (stage) => screenshot(page, `vehicle-${stage}`));
  await expect
    .poll(async () => (await eventsOf(page, "waypoint.reached")).length, { timeout: 90_000 })
    .toBeGreaterThan(1);
  await screenshot(page, "vehicle-running");
});

test("the canvas editors", async ({ page, project }) => {
  await openWatchman(page, project);
  await node(page, "LookAround").click();
  await screenshot(page, "tree-editor");

  await page.goto(`/projects/${project}/brains/scout`);
  await page.getByRole("button", { name: "State Combat", exact: true }).click();
  await expect(page.getByLabel("State name")).toBeVisible();
  await screenshot(page, "brain-editor");

  await createDocument(page, "arena", "farm", "Field");
  await page.getByRole("button", { name: "Obstacle barn" }).click();
  await screenshot(page, "arena-editor");
});
