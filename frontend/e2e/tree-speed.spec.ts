import { node, spot, store } from "./canvasSteps";
import { expect, test } from "./harness";

/** 500 nodes, four levels deep, each leaf with a port. */
function bigTree(): string {
  let count = 0;
  const many = (times: number, make: () => string) => Array.from({ length: times }, make).join("\n");
  const leaf = () => `<Sleep name="n${count++}" msec="100"/>`;
  const branch = () => `<Sequence>${many(6, () => `<Fallback>${many(7, leaf)}</Fallback>`)}</Sequence>`;
  return `<root BTCPP_format="4"><BehaviorTree ID="Big"><Sequence>${many(10, branch)}${many(9, leaf)}</Sequence></BehaviorTree></root>`;
}

// A measurement, not a test: it prints times and judges none of them.
test("how quickly a tree of 500 nodes opens and drags", async ({ page, emptyProject }) => {
  test.skip(!process.env.THICKET_MEASURE, "Set THICKET_MEASURE=true to measure.");
  test.slow();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
  const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const measure = async (what: string, times: number, act: (time: number) => Promise<unknown>) => {
    const [start, busyAtStart] = [performance.now(), await busy()];
    for (let time = 0; time < times; time++) await act(time).then(painted);
    const each = (total: number) => (total / times).toFixed(1);
    console.log(
      `${what}: ${each(performance.now() - start)} ms, ${each(((await busy()) - busyAtStart) * 1000)} ms of the page's thread`,
    );
  };

  await store(page, emptyProject, "trees/big.xml", bigTree());
  await page.goto(`/projects/${emptyProject}`);
  await page.getByRole("link", { name: "big.xml" }).first().hover();
  await measure("open, code included", 1, async () => {
    await page.mouse.down().then(() => page.mouse.up());
    await page.waitForFunction(() => document.querySelector("[role=treeitem]"));
  });

  for (const zoom of ["as opened", "zoomed right out"]) {
    const [from, to] = [await spot(node(page, "n0")), await spot(node(page, "n6"), 0.5, 0.8)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await measure(`a step of a drag, ${zoom}`, 60, (time) =>
      page.mouse.move(to.x, from.y + ((to.y - from.y) * (time + 1)) / 60),
    );
    await measure("the drop", 1, () => page.mouse.up());
    await expect(node(page, "n0")).toHaveAttribute("aria-posinset", "7");
    await measure("an arrow key", 20, () => page.keyboard.press("ArrowDown"));
    await page.keyboard.press("ControlOrMeta+Z");
    await page.getByRole("button", { name: "Zoom to fit" }).click();
    await page.keyboard.press("Escape");
  }
});
