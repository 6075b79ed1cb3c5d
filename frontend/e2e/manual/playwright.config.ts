import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

/** Runs the scripts that make the manual's screenshots. */
export default defineConfig(tests, {
  testDir: "..",
  workers: 1,
  testMatch: "manual/*.shots.ts",
  globalSetup: "../setup.ts",
  outputDir: "../../test-results",
});
