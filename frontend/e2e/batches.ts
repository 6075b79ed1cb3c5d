import type { Page } from "@playwright/test";
import { expect } from "./harness";
import { status } from "./runs";

/** Plays a batch of the duel to its end, and opens its report. */
export async function openBatch(page: Page, project: string, start: object) {
  const response = await page.request.post(`/api/v1/projects/${project}/batches`, {
    data: { scenario: "duel", ...start },
  });
  await expect(response).toBeOK();
  await page.goto(`/projects/${project}/batches/${(await response.json()).id}`);
  await expect(status(page)).toHaveText("finished", { timeout: 120_000 });
}

/** The open batch, from the API. */
export async function batchOf(page: Page) {
  const { pathname, search } = new URL(page.url());
  return (await page.request.get(`/api/v1/batches/${pathname.split("/").at(-1)}${search}`)).json();
}
