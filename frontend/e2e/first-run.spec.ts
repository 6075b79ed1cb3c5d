import { node, store } from "./canvasSteps";
import { inspector, openDocument, storedJson } from "./documents";
import { expect, test } from "./harness";
import { button, panel } from "./runs";

test("a new forest first runs on the project's own blackboard and body", async ({ page, project }) => {
  const sequences = [{ id: "wait", when: "guardChance > 0", steps: ["rest"] }];
  await store(page, project, "forests/ogre", { actions: { rest: { duration: "1s" } }, sequences });
  await openDocument(page, project, "forests/ogre");
  await button(page, "Run").click();
  await expect(panel(page, "Current action")).toContainText("rest");
  const { agents } = await storedJson(page, project, "scenarios/try-ogre");
  expect(agents[0]).toMatchObject({ body: "boss", blackboard: "boss" });
});

test("of a file with several trees and no main one, Run takes the one on screen", async ({ page, emptyProject }) => {
  const tree = (id: string) => `<BehaviorTree ID="${id}"><Sleep name="In ${id}" msec="600000"/></BehaviorTree>`;
  await store(page, emptyProject, "trees/moves.xml", `<root BTCPP_format="4">${tree("Hide")}${tree("Flee")}</root>`);
  for (const id of ["Flee", "Hide"]) {
    await openDocument(page, emptyProject, `trees/moves.xml?tree=${id}`);
    await expect(node(page, `In ${id}`)).toBeVisible();
    await button(page, "Run").click();
    await expect(page.getByRole("tree", { name: `Running tree ${id}` })).toBeVisible();
  }
});

test("a waypoint has the same number on the map and in the list", async ({ page, emptyProject }) => {
  const loop = [
    [10, 10],
    [30, 10],
  ];
  await store(page, emptyProject, "arenas/yard", { width: 40, height: 40, routes: { loop } });
  await openDocument(page, emptyProject, "arenas/yard");
  const route = page.getByRole("button", { name: "Route loop" });
  await route.press("Enter");
  await expect(route.locator("text")).toHaveText(["0", "1", "loop"]);
  await expect(
    inspector(page)
      .getByLabel(/^Waypoint 1\b/)
      .first(),
  ).toHaveValue("30");
});
