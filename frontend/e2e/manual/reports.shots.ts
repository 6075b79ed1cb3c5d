import { openBatch } from "../batches";
import { test } from "../harness";
import { screenshot } from "./screenshot";

test("the page on reports", async ({ page, project }) => {
  await page.setViewportSize({ width: 1366, height: 1120 });
  await openBatch(page, project, { runs: 300 });
  await screenshot(page, "report");
});
