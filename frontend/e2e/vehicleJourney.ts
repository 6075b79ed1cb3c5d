import type { Page } from "@playwright/test";
import { answer, createDocument, drag, fillNewDocument, inspector, node, saved, showBrain, spot } from "./canvasSteps";
import { expect } from "./harness";

/** The manual's vehicle tutorial, step by step. `stage` is called where the manual shows a picture. */
export async function buildVehicleBrain(page: Page, project: string, stage = async (_name: string) => {}) {
  const field = (label: string) => inspector(page).getByLabel(label, { exact: true }).first();
  const state = (id: string) => page.getByRole("button", { name: `State ${id}`, exact: true });
  const enter = async (label: string, text: string) => {
    await field(label).fill(text);
    await page.keyboard.press("Tab");
  };
  await page.goto(`/projects/${project}`);

  await createDocument(page, "brain", "guard", "One state");
  await page.getByRole("button", { name: "Add a state" }).click();
  await enter("State name", "Patrolling");
  await expect(state("Patrolling")).toBeVisible();
  await drag(page, await spot(state("Idle")), await spot(state("Patrolling")));
  await enter("On", "command.patrol");
  await saved(page);
  await stage("brain");

  await state("Patrolling").dblclick();
  await fillNewDocument(page, "patrol", "Empty");
  await expect(page.getByText("This tree is empty")).toBeVisible();
  const add = async (type: string, ...ports: string[]) => {
    await answer(page, "a", type);
    for (const [index, value] of ports.entries()) {
      await page.keyboard.press(index === 0 ? "Enter" : "Tab");
      await page.keyboard.insertText(value);
    }
    if (ports.length > 0) await page.keyboard.press("Escape");
    await expect(page.getByRole("tree")).toBeFocused();
  };
  await add("Sequence");
  await add("LoadRoute", "loop", "{waypoints}");
  await add("FindClosest", "{waypoints}", "{index}");
  await add("KeepRunning");
  await add("Sequence");
  await add("MoveToWay", "{waypoints}", "{index}", "12");
  await add("NextWay", "{waypoints}", "{index}");
  await node(page, "MoveToWaypoint").click();
  await saved(page);
  await stage("tree");

  await createDocument(page, "scenario", "rounds", "Parked vehicle");
  await page.getByRole("button", { name: "Agent car" }).click();
  await enter("Brain", "guard");
  await page.getByRole("button", { name: "Add a command" }).click();
  await page.getByRole("option", { name: /^order/ }).click();
  await field("Order").selectOption("patrol");
  await enter("Route", "loop");
  await stage("scenario");

  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page).toHaveURL(/\/runs\//);
  await showBrain(page);
  await expect(page.getByRole("group", { name: "Brain states" }).locator("[aria-current=true]")).toHaveText(
    "Patrolling",
  );
  await expect(node(page, "MoveToWaypoint").getByLabel("running")).toBeVisible();
}
