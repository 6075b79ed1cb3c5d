import type { WebSocketRoute } from "@playwright/test";
import { expect, test } from "./harness";
import { button, command, eventsOf, latestState, openRun, openTab, panel, scrubber, status } from "./runs";

test("one click from the first screen, the duel runs and can be paused", async ({ page }) => {
  await page.goto("/");
  await button(page, "Watch duel").click();
  await expect(status(page)).toHaveText("running");
  await expect(panel(page, "Feed").getByRole("button").first()).toBeVisible();
  await button(page, "Pause").click();
  await expect(status(page)).toHaveText("paused");
});

test("an override offered by hand waits for the lock, then replaces the queue", async ({ page, project }) => {
  const id = await openRun(page, project, {
    paused: false,
    speed: "max",
    breakpoints: [{ type: "sequence", agent: "boss", sequence: "combo" }],
  });
  await expect(status(page)).toHaveText("paused");
  await openTab(page, "State");
  await expect(panel(page, "Queue").getByRole("listitem").first()).toHaveText("slash");
  const stopAt = (...breakpoints: object[]) =>
    page.request.put(`/api/v1/simulations/${id}/breakpoints`, { data: { breakpoints } });
  await stopAt({ type: "event", agent: "boss", event: "move.started" });
  await button(page, "Play").click();
  await expect(page.getByText("boss: move.started")).toBeVisible();
  await stopAt();
  await openTab(page, "State");
  await expect(panel(page, "Current action")).toContainText(/slash.*locked \d+f more/);

  await openTab(page, "Command");
  await page.getByLabel("For boss").selectOption("Offer an override");
  await page.getByLabel("Sequence").selectOption("withdraw");
  await page.getByLabel("Priority").fill("20");
  await button(page, "Send").click();
  await openTab(page, "State");
  await button(page, "Step forward").click();
  await expect(panel(page, "Pending override")).toContainText(/withdraw.*priority 20.*for the lock/);

  await page.keyboard.press("Shift+ArrowRight");
  await panel(page, "Feed")
    .getByRole("button", { name: /override withdraw replaced the queue, throwing away/ })
    .click();
  await expect(panel(page, "Current action")).toContainText("hop");
  await expect(panel(page, "Queue")).toContainText("sequence withdraw");
  await expect(panel(page, "Pending override")).toContainText("None");
});

test("a lost connection mends itself, and no event is missed", async ({ page, project }) => {
  const sockets: WebSocketRoute[] = [];
  let reachable = true;
  await page.routeWebSocket(/\/stream/, (socket) => {
    if (!reachable) return socket.close({ code: 1011 });
    socket.connectToServer();
    sockets.push(socket);
  });
  const id = await openRun(page, project);
  reachable = false;
  for (const socket of sockets) await socket.close({ code: 1011 });
  await expect(page.getByText("Reconnecting")).toBeVisible();

  await command(page, { type: "step", ticks: 120 });
  reachable = true;
  await expect(scrubber(page)).toHaveValue("120");
  await expect(page.getByText("Reconnecting")).toBeHidden();
  await openTab(page, "Events");
  const { lastSeq } = await (await page.request.get(`/api/v1/simulations/${id}`)).json();
  await expect(page.getByRole("tabpanel", { name: "Events" }).getByRole("button")).toHaveCount(lastSeq);
});

test("a scout is ordered about from the arena, and its faction makes peace", async ({ page, project }) => {
  await openRun(page, project, { scenario: "combat-still" });
  const arena = page.getByRole("img", { name: "Arena" });
  await arena.click({ button: "right", position: { x: 420, y: 60 } });
  await page.getByRole("menuitem", { name: "Go here" }).click();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(panel(page, "Feed")).toContainText("entered DrivingToTarget");

  const [ours, theirs] = [(await latestState(page, "scout")).faction, (await latestState(page, "hauler")).faction];
  await openTab(page, "Factions");
  await page.getByLabel(`${ours} towards ${theirs}`).selectOption("friendly");
  await button(page, "Step forward").click();
  await expect(page.getByLabel(`${theirs} towards ${ours}`)).toHaveValue("friendly");
  expect(await eventsOf(page, "relation.changed")).toHaveLength(2);
});

test("following an agent keeps it under the middle of the arena, where a click selects it", async ({
  page,
  project,
}) => {
  await openRun(page, project);
  await page.keyboard.press("N");
  const agent = page.getByRole("combobox", { name: "Agent" });
  await expect(agent).toHaveValue("player");
  await button(page, "Follow the selected agent").click();
  const arena = page.getByRole("img", { name: "Arena" });
  await expect(async () => {
    await arena.hover();
    await expect(arena).toHaveCSS("cursor", "pointer", { timeout: 200 });
  }).toPass();

  await page.mouse.down();
  await page.mouse.move(600, 300, { steps: 2 });
  await page.mouse.up();
  await expect(button(page, "Follow the selected agent")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("N");
  await expect(agent).toHaveValue("boss");
  await page.mouse.click(600, 300);
  await expect(agent).toHaveValue("player");
});

test("at 1024 by 640 nothing of a run's page is cut off, nor any name or mark of its tree", async ({
  page,
  project,
}) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await openRun(page, project, { scenario: "patrol" });
  await expect(page.getByRole("treeitem").getByLabel("running").first()).toBeVisible();
  for (const name of [
    "Run again",
    "More for this run",
    "Hide the bottom pane",
    "Go to the latest tick",
    "Show the whole run",
  ]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByLabel("Speed")).toBeInViewport({ ratio: 1 });
  for (const width of [1024, 1366]) {
    await page.setViewportSize({ width, height: 640 });
    const cutOff = () =>
      page
        .locator("[role=tree], [role=treeitem] b")
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        );
    await expect.poll(cutOff).toEqual([]);
  }
});

test("a deep tree shrinks, so that its deep nodes show whole", async ({ page, project }) => {
  await openRun(page, project, { scenario: "combat-still" });
  await page.keyboard.press("Shift+ArrowRight");
  const tree = page.getByRole("tree", { name: "Running tree Combat" });
  await expect(tree.getByLabel("running").first()).toBeVisible();
  const rightOf = (element: Element) => element.getBoundingClientRect().right;
  const deep = tree.getByRole("treeitem").filter({ hasText: "FindRandomPointOnNavMesh" }).last();
  const edge = await tree.evaluate(rightOf);
  await expect.poll(() => deep.evaluate(rightOf)).toBeLessThan(edge);
});
