import { expect, test } from "./harness";
import { button, openFinishedRun, openTab } from "./runs";

test("the list of runs says which will be pruned, and why the others are kept", async ({ page, project }) => {
  await openFinishedRun(page, project);
  await openFinishedRun(page, project);
  await page.getByRole("link", { name: "All runs" }).click();
  await expect(page.getByText(/^Until .* at most$/)).toHaveCount(2);

  await button(page, "Pin").first().click();

  await expect(page.getByText("For good: pinned")).toBeVisible();
  await expect(page.getByText(/^Until .* at most$/)).toHaveCount(1);
});

test("a run from another engine version is explained and forked as far as it replays", async ({ page, project }) => {
  const id = await openFinishedRun(page, project);
  // No request makes such a run, so its description is changed on the way.
  const partial = { replayable: false, replaysThrough: 120, replayDifference: "At tick 132, the x of boss differs." };
  await page.route(`**/api/v1/simulations/${id}`, async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), ...partial } });
  });
  await page.routeWebSocket(new RegExp(id), (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.simulation) Object.assign(message.simulation, partial);
      socket.send(JSON.stringify(message));
    });
  });
  await page.goto(`${new URL(page.url()).pathname}?tick=300`);
  await openTab(page, "Why");

  await expect(page.getByText(/Reasons and forks work up to 0:02/)).toBeVisible();
  await expect(button(page, "Fork")).toBeDisabled();
  await expect(page.getByText("No explanations")).toBeVisible();

  await page.getByRole("button", { name: /^Go to 0:02/ }).click();

  await expect(button(page, "Fork")).toBeEnabled();
  await expect(page.getByRole("region", { name: "Decisions of this tick" })).toBeAttached();
});
