import { openBatch } from "../batches";
import { expect, test } from "../harness";
import { panel } from "../runs";
import { screenshot } from "./screenshot";

test("the page on reports", async ({ page, project }) => {
  await page.setViewportSize({ width: 1366, height: 1120 });
  await openBatch(page, project, { runs: 300 });
  await expect(panel(page, "Batches")).toContainText("× 300");
  await screenshot(page, "report");
});
