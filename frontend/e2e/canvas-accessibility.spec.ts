import { inspector, node, openWatchman } from "./canvasSteps";
import { expect, expectAccessible, test } from "./harness";

for (const colorScheme of ["dark", "light"] as const) {
  test(`the canvas editors are accessible in the ${colorScheme} theme`, async ({ page, project }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await openWatchman(page, project);
    await node(page, "Raise the alarm").click();
    await page.keyboard.press("o");
    await node(page, "LookAround").click();
    await expectAccessible(page);

    for (const [document, thing, field] of [
      ["brains/boss", /^Watchful to/, "When"],
      ["arenas/courtyard", /^Obstacle/, "Name"],
      ["scenarios/duel", /^Agent boss/, "Body"],
    ] as const) {
      await page.goto(`/projects/${project}/${document}`);
      await page.getByRole("button", { name: thing }).first().click();
      await expect(inspector(page).getByLabel(field, { exact: true })).toBeVisible();
      await expectAccessible(page);
    }
  });
}
