import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";

/** Saves the page as `docs/images/<name>.png`. */
export async function screenshot(page: Page, name: string) {
  const path = fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url));
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: "disabled" });
}
