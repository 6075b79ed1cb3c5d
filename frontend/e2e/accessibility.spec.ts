import { expect, expectAccessible, test } from "./harness";
import { button, openRun, openTab, panel, status } from "./runs";

for (const colorScheme of ["dark", "light"] as const) {
  test(`the first screen, the live view and the debugger are accessible in the ${colorScheme} theme`, async ({
    page,
    project,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("/");
    await expect(button(page, "Fight the boss yourself")).toBeVisible();
    await expectAccessible(page);

    await openRun(page, project, {
      paused: false,
      speed: "max",
      breakpoints: [{ type: "sequence", sequence: "combo" }],
    });
    await expect(status(page)).toHaveText("paused");
    await expect(panel(page, "Decisions of this tick")).toContainText("combo");
    await expectAccessible(page);
    for (const tabs of [
      ["State", "Breakpoints"],
      ["Command", "Factions"],
    ]) {
      for (const tab of tabs) await openTab(page, tab);
      await expectAccessible(page);
    }

    await button(page, "Fork").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);

    await page.goto(`/projects/${project}/runs`);
    await expect(button(page, "Pin")).toBeVisible();
    await expectAccessible(page);
  });
}
