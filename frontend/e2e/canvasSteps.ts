import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./harness";

// What a designer does on the canvas editors, with only a mouse and a keyboard.

export const node = (page: Page, title: string): Locator =>
  page.getByRole("treeitem").filter({ has: page.locator("b").getByText(title, { exact: true }) });

export const inspector = (page: Page): Locator => page.getByRole("complementary");

/** The tree on screen, a node a line, indented by depth. */
export function outline(page: Page): Promise<string[]> {
  return page
    .getByRole("treeitem")
    .evaluateAll((cards) =>
      cards.map((card) => " ".repeat(Number(card.ariaLevel) - 1) + card.querySelector("b")?.textContent),
    );
}

/** Presses a key that opens a dialog with one field, and answers it. */
export async function answer(page: Page, key: string, text: string) {
  await page.keyboard.press(key);
  await expect(page.getByRole("dialog").locator("input")).toBeFocused();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function createDocument(page: Page, singular: string, name: string, template: string) {
  await page.getByRole("button", { name: `New ${singular}`, exact: true }).click();
  await fillNewDocument(page, name, template);
}

export async function fillNewDocument(page: Page, name: string, template: string) {
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByRole("radio", { name: new RegExp(`^${template}`) }).click();
  await dialog.getByRole("button", { name: "Create" }).click();
  await expect(dialog).toBeHidden();
}

export interface Spot {
  x: number;
  y: number;
}

/** A place in an element, as shares of its width and height. */
export async function spot(element: Locator, across = 0.5, down = 0.5): Promise<Spot> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on screen.`);
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

export async function drag(page: Page, from: Spot, to: Spot) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Saves the open document, and gives what the server then holds. */
export async function saved(page: Page): Promise<string> {
  await page.keyboard.press("ControlOrMeta+S");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  const stored = await page.request.get(`/api/v1${new URL(page.url()).pathname}`, {
    headers: { Accept: "text/plain" },
  });
  return stored.text();
}

export async function store(page: Page, project: string, document: string, content: string | object) {
  const headers = { "Content-Type": typeof content === "string" ? "application/xml" : "application/json" };
  await expect(await page.request.put(`/api/v1/projects/${project}/${document}`, { data: content, headers })).toBeOK();
}

export async function openWith(page: Page, project: string, document: string, content: string) {
  await store(page, project, document, content);
  await page.goto(`/projects/${project}/${document}`);
}

/** Opens the pane with the brain and tree beside a run's arena. */
export async function showBrain(page: Page) {
  const toggle = page.getByRole("button", { name: "Brain", exact: true });
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
}

/** A Groot file with a node of twenty ports, and the uneven layout of one edited by hand. */
export const WATCHMAN = readFileSync(new URL("files/watchman.xml", import.meta.url), "utf8").replaceAll("\r\n", "\n");

export async function openWatchman(page: Page, project: string) {
  await openWith(page, project, "trees/watchman.xml", WATCHMAN);
  await expect(node(page, "Rounds")).toBeVisible();
}
