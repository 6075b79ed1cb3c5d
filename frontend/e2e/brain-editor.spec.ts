import { drag, inspector, saved, spot } from "./canvasSteps";
import { expect, test } from "./harness";

test("transitions from any state are added, ordered and removed with their state", async ({ page, project }) => {
  await page.goto(`/projects/${project}/brains/boss`);
  const state = (id: string) => page.getByRole("button", { name: `State ${id}`, exact: true });
  const fromAny = async () =>
    JSON.parse(await saved(page))
      .transitions.filter(({ from }: { from?: string }) => from === undefined)
      .map(({ to }: { to: string }) => to);
  await state("Watchful").click();
  const before = await fromAny();

  await page.keyboard.press("a");
  for (const to of ["Watchful", "State"]) {
    await drag(page, await spot(page.getByLabel("State diagram").getByText("Any state")), await spot(state(to)));
    await inspector(page).getByLabel("On", { exact: true }).fill("self.hit");
  }
  await page.getByRole("button", { name: "Try earlier" }).click();
  expect(await fromAny()).toEqual([...before, "State", "Watchful"]);

  await state("State").click();
  await page.keyboard.press("Delete");
  await expect(state("State")).toBeHidden();
  expect(await fromAny()).toEqual([...before, "Watchful"]);

  await state("Enraged").dblclick();
  await expect(page).toHaveURL(/forests\/boss-enraged$/);
});
