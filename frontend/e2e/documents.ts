import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./harness";
import { button } from "./runs";

const url = (project: string, id: string) => `/api/v1/projects/${project}/${id}`;

/** Stores a document through the API, as someone else would. */
export async function store(page: Page, project: string, id: string, content: string | Buffer | object) {
  await expect(
    await page.request.put(url(project, id), { data: content, headers: { "Content-Type": "application/json" } }),
  ).toBeOK();
}

export const storedText = async (page: Page, project: string, id: string) =>
  (
    await (
      await page.request.get(url(project, id), {
        headers: { Accept: id.startsWith("trees/") ? "application/xml" : "application/json" },
      })
    ).body()
  ).toString();

export const storedJson = async (page: Page, project: string, id: string) =>
  JSON.parse(await storedText(page, project, id));

export async function openDocument(page: Page, project: string, id: string) {
  await page.goto(`/projects/${project}/${id}`);
  await expect(page.getByRole("heading", { name: id.replace(/\?.*/, "") })).toBeVisible();
}

export const inspector = (page: Page) => page.getByRole("complementary", { name: "Inspector" });
export const field = (page: Page, label: string) => inspector(page).getByLabel(label, { exact: true });
export const sequence = (page: Page, id: string) => page.getByRole("group", { name: `Sequence ${id}`, exact: true });
export const card = (row: Locator, name: string) => row.getByRole("button", { name, exact: true });
export const showView = (page: Page, view: string) =>
  page.getByRole("radiogroup", { name: "View" }).getByText(view).click();

export async function saveDocument(page: Page) {
  await expect(button(page, "Save")).toBeVisible();
  await page.keyboard.press("Control+s");
  await expect(button(page, "Saved")).toBeVisible();
}

export async function fromMenu(page: Page, item: string) {
  await page
    .getByRole("main")
    .getByRole("button", { name: /^Actions for/ })
    .click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** The open draft's bytes, by downloading it. */
export async function draftBytes(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Download")]);
  return readFile(await download.path());
}

/** Opens a searchable list, types into it, and takes the option named or else the best match. */
export async function pick(opener: Locator, typed: string, option?: string) {
  const page = opener.page();
  await opener.click();
  await expect(page.locator(".mantine-Combobox-search:focus, .mantine-Combobox-search input:focus")).toBeVisible();
  await page.keyboard.type(typed);
  await (option ? page.getByRole("option", { name: option }).click() : page.keyboard.press("Enter"));
}

/** Drags with the mouse to a point given as shares of the target's width and height. */
export async function drag(from: Locator, to: Locator, across = 0.5, down = 0.5) {
  const { mouse } = from.page();
  await from.hover();
  await mouse.down();
  const box = await to.boundingBox();
  if (box) await mouse.move(box.x + box.width * across, box.y + box.height * down, { steps: 3 });
  await mouse.up();
}

/** Edits the sequence `combo` of the open forest. */
export async function setWeight(page: Page, weight: number) {
  await sequence(page, "combo").getByRole("button").first().click();
  await field(page, "Weight").fill(`${weight}`);
}

export const expectWeight = (page: Page, weight: number) =>
  expect(sequence(page, "combo")).toContainText(`weight ${weight}`);
