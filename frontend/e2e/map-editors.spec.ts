import type { Page } from "@playwright/test";
import { createDocument, drag, inspector, saved, spot } from "./canvasSteps";
import { expect, test } from "./harness";

/** The places of a map of this size on screen, by their metres. */
function places(page: Page, width: number, height: number) {
  return (x: number, y: number) => spot(page.getByLabel("Map", { exact: true }), x / width, 1 - y / height);
}

test("obstacles and a route are drawn, reshaped and moved on the map", async ({ page, emptyProject }) => {
  await page.goto(`/projects/${emptyProject}`);
  await createDocument(page, "arena", "yard", "Empty");
  const at = places(page, 100, 100);
  const click = async (...points: [number, number][]) => {
    for (const point of points) await at(...point).then(({ x, y }) => page.mouse.click(x, y));
  };

  await page.getByRole("button", { name: "Draw a box" }).click();
  await drag(page, await at(10, 10), await at(30, 20));
  await drag(page, await at(30, 20), await at(35, 25));
  await drag(page, await at(15, 15), await at(25, 15));
  await page.keyboard.press("ArrowUp");

  await page.keyboard.press("o");
  await click([60, 40], [80, 40], [70, 60], [60, 40]);
  await page.keyboard.press("r");
  await click([10, 80], [50, 50]);
  await page.keyboard.press("Backspace");
  await click([90, 80]);
  await page.keyboard.press("Enter");
  await drag(page, await at(50, 80), await at(50, 90));
  await inspector(page).getByLabel("Name", { exact: true }).fill("wall walk");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("button", { name: "Route wall walk" })).toBeVisible();
  const arena = JSON.parse(await saved(page));
  expect(arena.obstacles.map(({ points }: { points: number[][] }) => points.join(" "))).toEqual([
    "20,11 40,11 45,26 20,21",
    "60,40 80,40 70,60",
  ]);
  expect(arena.routes["wall walk"].join(" ")).toBe("10,80 90,80 50,90");
});

test("an agent is placed, turned, given an order on the timeline, and renamed", async ({ page, emptyProject }) => {
  await page.goto(`/projects/${emptyProject}`);
  await createDocument(page, "scenario", "errand", "Vehicle on patrol");
  await expect(page.getByText("barn")).toBeVisible();
  const at = places(page, 160, 120);
  const handle = (title: string) => page.locator("circle", { hasText: title });

  await page.keyboard.press("a");
  await at(50, 60).then(({ x, y }) => page.mouse.click(x, y));
  await drag(page, await spot(handle("Drag to turn")), await at(50, 100));

  await page.getByRole("button", { name: "Add a command" }).click();
  await page.getByRole("option", { name: /^order/ }).click();
  await inspector(page).getByLabel("Order", { exact: true }).selectOption("goTo");
  await drag(page, await spot(handle("Drag to move the goal")), await at(110, 40));
  const command = page.getByRole("button", { name: "agent: goTo" });
  await drag(page, await spot(command, 0.02), await spot(page.getByText("10s", { exact: true }), 0.05));

  await page.getByRole("button", { name: "Agent agent" }).click();
  await inspector(page).getByLabel("Agent name").fill("courier");
  await page.keyboard.press("Enter");

  await expect(page.getByRole("button", { name: "Agent courier" })).toBeVisible();
  const { agents, timeline } = JSON.parse(await saved(page));
  expect(agents[1]).toEqual({ name: "courier", body: "car", position: [50, 60], heading: 1.571 });
  expect(timeline).toEqual([{ at: "10s", type: "order", agent: "courier", order: "goTo", position: [110, 40] }]);
});
