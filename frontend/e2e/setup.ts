import { findBrowser } from "./browser";
import { startServer } from "./server";

const NO_BROWSER = "No Chromium was found on PATH or in THICKET_BROWSER, and none could be fetched.";

/** Finds a browser and a server for the tests, and returns what stops the server. */
export default async function setUp() {
  const browser = findBrowser();
  if (!browser) {
    if (process.env.THICKET_REQUIRE_BROWSER === "true") throw new Error(NO_BROWSER);
    const rule = "!".repeat(NO_BROWSER.length);
    console.warn(["", rule, "THE BROWSER TESTS WERE SKIPPED.", NO_BROWSER, rule, ""].join("\n"));
    process.exit(0);
  }
  process.env.THICKET_BROWSER = browser;
  if (process.env.THICKET_URL) return;
  const { url, stop } = await startServer();
  process.env.THICKET_URL = url;
  return stop;
}
