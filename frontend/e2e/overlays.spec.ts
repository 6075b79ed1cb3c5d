import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { button, eventsOf, openFinishedRun, runIdOf, scrubber } from "./runs";

async function seek(page: Page, project: string, tick: number) {
  await page.goto(`/projects/${project}/runs/${runIdOf(page)}?tick=${tick}&agent=scout`);
  await expect(scrubber(page)).toHaveValue(`${tick}`);
  await button(page, "Overlays").click();
}

/** The arena's pixels, once they have stopped changing. */
function picture(page: Page): Promise<string> {
  return page.getByRole("img", { name: "Arena" }).evaluate(async (canvas: HTMLCanvasElement) => {
    let [before, now] = ["", canvas.toDataURL()];
    while (before !== now) {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      [before, now] = [now, canvas.toDataURL()];
    }
    return now;
  });
}

/** Whether an overlay puts anything on the arena as it stands. */
async function draws(page: Page, overlay: string): Promise<boolean> {
  const checkbox = page.getByRole("checkbox", { name: overlay });
  await checkbox.uncheck();
  const without = await picture(page);
  await checkbox.check();
  return (await picture(page)) !== without;
}

test("each overlay shows its part of an ambush, and only while there is one", async ({ page, project }) => {
  await openFinishedRun(page, project, { scenario: "ambush" });
  const [call] = await eventsOf(page, "message.sent");
  const [shot] = await eventsOf(page, "weapon.fired");

  await seek(page, project, 120);
  for (const overlay of ["Navigation mesh", "Drivelines", "Sight cones"]) {
    await expect.poll(() => draws(page, overlay), `${overlay} on patrol`).toBe(true);
  }
  expect(await draws(page, "Lines of fire")).toBe(false);
  expect(await draws(page, "Messages")).toBe(false);

  await seek(page, project, call.tick + 20);
  await expect.poll(() => draws(page, "Messages")).toBe(true);

  await seek(page, project, shot.tick);
  await expect.poll(() => draws(page, "Lines of fire")).toBe(true);
});
