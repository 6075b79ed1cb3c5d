import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first, since it opens a page in far less time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "msedge",
];

/** A Chromium to test with: the one in THICKET_BROWSER, one on PATH, or Playwright's own, fetched if need be. */
export function findBrowser(): string | undefined {
  const chosen = process.env.THICKET_BROWSER;
  if (!chosen) return onPath(NAMES) ?? fetched();
  const found = existsSync(chosen) ? chosen : onPath([chosen]);
  if (!found) throw new Error(`THICKET_BROWSER is "${chosen}", but there is no such program.`);
  return found;
}

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

function fetched(): string | undefined {
  const path = chromium.executablePath();
  if (!existsSync(path) && !process.env.PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD) {
    const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
    spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], { stdio: "inherit", timeout: 300_000 });
  }
  // A fetched browser is of no use where the system lacks its libraries.
  const runs = existsSync(path) && (process.platform === "win32" || spawnSync(path, ["--version"]).status === 0);
  return runs ? path : undefined;
}
