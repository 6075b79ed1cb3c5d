import type { Page } from "@playwright/test";
import { card, drag, field, pick, sequence } from "./documents";
import { expect } from "./harness";
import { button } from "./runs";

/** The manual's boss tutorial, by mouse and keyboard, up to the key that runs it. `reached` is told of each stage. */
export async function buildBoss(
  page: Page,
  project: string,
  reached: (stage: string) => Promise<void> = async () => {},
) {
  const addStep = (owner: string, typed: string, option?: string) =>
    pick(button(page, `Add a step to ${owner}`), typed, option);

  await page.goto(`/projects/${project}`);
  await page.getByRole("navigation", { name: "Project" }).getByRole("button", { name: "New forest" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("ogre");
  await page.getByRole("radio", { name: "Bare boss" }).click();
  await reached("template");
  await button(page, "Create").click();

  await pick(button(page, "Add sequence"), "combo");
  await field(page, "Weight").fill("4");
  await field(page, "When").click();
  await page.keyboard.type("target.dis");
  await page.getByRole("option", { name: "target.distance" }).click();
  await page.keyboard.type(" < 5");
  await addStep("combo", "slash");
  await addStep("combo", "branch");
  await addStep("option 1 in combo", "slash");
  await addStep("option 2 in combo", "smash");
  await field(page, "Damage").fill("25");
  const windUp = page.getByRole("main").getByRole("slider", { name: "Wind-up of smash" });
  await drag(windUp, windUp, 12);
  await expect(field(page, "Wind up")).not.toHaveValue("24f");
  await reached("combo");

  await pick(button(page, "Add sequence"), "defend", "New response");
  await addStep("defend", "guard", "New block");
  await pick(button(page, "Add reaction"), "target.attack");
  await page.getByLabel("Sequence of reaction 1").click();
  await page.getByRole("option", { name: "defend" }).click();
  await expect(sequence(page, "defend")).toContainText("on target.attack");
  await expect(card(sequence(page, "defend"), "guard")).toBeVisible();
  await reached("reaction");
}
