import { readFileSync } from "node:fs";

import { answer, drag, inspector, node, openWatchman, openWith, outline, saved, spot, WATCHMAN } from "./canvasSteps";
import { expect, test } from "./harness";

test("a Groot file is imported, has one port changed, and is exported with one line changed", async ({
  page,
  emptyProject,
}) => {
  const fromWindows = `\ufeff${WATCHMAN.replaceAll("\n", "\r\n")}`;
  await page.goto(`/projects/${emptyProject}`);
  await page.getByRole("button", { name: `Project ${emptyProject}` }).click();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("menuitem", { name: "Import" }).click();
  await (await choosing).setFiles({ name: "watchman.xml", mimeType: "text/xml", buffer: Buffer.from(fromWindows) });
  await page.getByRole("dialog").getByRole("link", { name: "watchman.xml" }).click();

  await node(page, "LookAround").click();
  await inspector(page).getByLabel("sweep_count", { exact: true }).fill("5");
  await page.keyboard.press("ControlOrMeta+S");
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();

  await page.getByRole("main").getByRole("button", { name: "Actions for trees/watchman.xml" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Download" }).click();
  const exported = readFileSync(await (await downloading).path(), "utf8");
  expect(exported).toBe(fromWindows.replace('sweep_count="3"', 'sweep_count="5"'));
});

test("a port that is left out differs from one that is empty", async ({ page, emptyProject }) => {
  await openWatchman(page, emptyProject);
  await node(page, "LookAround").click();
  const port = (name: string) => inspector(page).getByLabel(name, { exact: true });
  await expect(port("greeting")).toHaveAttribute("placeholder", '"" (empty)');
  await expect(port("torch_colour")).toHaveAttribute("placeholder", "default: white");

  await port("greeting").press("Backspace");
  await inspector(page).getByLabel("Find a port").fill("torch");
  await expect(port("greeting")).toBeHidden();
  await inspector(page).getByRole("button", { name: "Set torch_colour to empty text" }).click();

  const xml = await saved(page);
  expect(xml).toContain('torch_colour=""');
  expect(xml).not.toContain("greeting=");
});

test("nodes are dragged into order and to new parents, and run as shown", async ({ page, emptyProject }) => {
  await openWatchman(page, emptyProject);
  await drag(page, await spot(node(page, "Sleep")), await spot(node(page, "Shout"), 0.5, 0.2));
  await node(page, "LookAround").click();
  await node(page, "Rest").click({ modifiers: ["ControlOrMeta"] });
  await drag(page, await spot(node(page, "Rest")), await spot(node(page, "Sleep"), 0.5, 0.8));
  await page.getByLabel("Search node types").fill("AlwaysFail");
  await drag(page, await spot(page.getByRole("option", { name: "AlwaysFailure" })), await spot(node(page, "Rounds")));

  expect(await outline(page)).toEqual([
    "Night shift",
    " Raise the alarm",
    "  Sleep",
    "  LookAround",
    "  Rest",
    "  Shout",
    " Rounds",
    "  AlwaysFailure",
  ]);
  expect(await saved(page)).toMatch(/<Sleep.*<LookAround.*<SubTree.*ID="Shout".*name="Rounds">\s*<AlwaysFailure/s);
});

test("a branch is retyped, switched off, collapsed, copied, extracted and inlined by keyboard", async ({
  page,
  emptyProject,
}) => {
  await openWatchman(page, emptyProject);
  const before = await outline(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("tree").focus();
  await press("Home", "ArrowRight", "ArrowDown");
  await answer(page, "t", "Fallback");
  await expect(node(page, "Rounds")).toContainText("Fallback");
  expect(await outline(page)).toEqual(before);

  await answer(page, "e", "Beat");
  expect((await outline(page)).slice(-2)).toEqual(["  Sleep", " Beat"]);
  expect(await saved(page)).toContain('<SubTree ID="Beat" _autoremap="true"/>');
  await press("Shift+I");
  await expect.poll(() => outline(page)).toEqual(before);

  await press("Space");
  await expect(node(page, "LookAround")).toBeHidden();
  await press("ControlOrMeta+ArrowUp", "o");
  expect((await outline(page)).slice(1, 3)).toEqual([" Rounds", " Raise the alarm"]);
  await press("ArrowDown", "ArrowRight", "Shift+ArrowDown", "ControlOrMeta+C", "Home", "ControlOrMeta+V");
  await expect.poll(async () => (await outline(page)).slice(-2)).toEqual([" Shout", " Sleep"]);

  const xml = await saved(page);
  expect(xml).not.toContain("Beat");
  expect(xml).toMatch(/<!--[^<]*<Fallback name="Rounds">/);
  await page.reload();
  await expect(node(page, "Rounds")).toContainText("off");
});

test("a designer defines a node type, uses it, and renames its port", async ({ page, emptyProject }) => {
  await openWatchman(page, emptyProject);
  await page.getByRole("button", { name: "New node type" }).focus();
  await answer(page, "Enter", "Whistle");
  await inspector(page).getByRole("button", { name: "Declare a port" }).click();
  await node(page, "Rounds").click();
  await answer(page, "a", "whis");
  await page.keyboard.press("Enter");
  await page.keyboard.type("a <jig>");

  await inspector(page).getByRole("button", { name: "Edit this node type" }).click();
  await inspector(page).getByRole("button", { name: "port input" }).click();
  await inspector(page).getByLabel("Port name").fill("tune");
  await page.keyboard.press("Enter");

  const xml = await saved(page);
  expect(xml).toMatch(/<Whistle tune="a &lt;jig(>|&gt;)"\/>/);
  expect(xml).toMatch(/<Action ID="Whistle">\s*<input_port name="tune"\/>/);
});

test("a long random series of edits is undone to the exact start", async ({ page, emptyProject }) => {
  test.slow();
  await openWatchman(page, emptyProject);
  await node(page, "Rounds").click();
  let state = 20260;
  const pick = <T>(choices: T[]): T => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length] as T;
  };
  const key = (name: string) => () => page.keyboard.press(name);
  const edits = [
    ...["Sequence", "Inverter", "Sleep", "LookAround"].map((type) => () => answer(page, "a", type)),
    () => answer(page, "w", "Fallback"),
    () => answer(page, "t", "Parallel"),
    () => answer(page, "e", `Part${state}`),
    ...["Up", "Down", "Left", "Right"].map((way) => key(`ControlOrMeta+Arrow${way}`)),
    ...["o", "u", "ControlOrMeta+D", "Delete"].map(key),
    () => inspector(page).getByLabel("Name", { exact: true }).fill(`node <${state}>`),
  ];
  for (let step = 0; step < 80; step++) {
    await page.getByRole("tree").focus();
    await page.keyboard.press(pick(["ArrowUp", "ArrowDown", "ArrowRight", "End"]));
    // Deleting the root would leave nothing for the later edits.
    if (await page.getByRole("treeitem", { level: 1, selected: true }).count()) await page.keyboard.press("End");
    await pick(edits)();
  }
  expect(await saved(page)).not.toBe(WATCHMAN);

  const undo = page.getByRole("button", { name: "Undo" });
  let undone = 0;
  for (; await undo.isEnabled(); undone++) await page.keyboard.press("ControlOrMeta+Z");
  expect(undone).toBeGreaterThan(50);
  expect(await saved(page)).toBe(WATCHMAN);
});

test("a huge tree puts only the nodes on screen in the page, and a finding leads to any of them", async ({
  page,
  emptyProject,
}) => {
  const branch = `<Sequence>${'<Sleep msec="1"/>'.repeat(9)}</Sequence>`;
  const xml = `<root BTCPP_format="4"><BehaviorTree ID="Big"><Sequence>${branch.repeat(300)}<Slep/></Sequence></BehaviorTree></root>`;
  await openWith(page, emptyProject, "trees/big.xml", xml);
  await expect(node(page, "Sleep").first()).toBeVisible();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(100);

  await expect(page.getByRole("button", { name: "1 error in this document" })).toBeVisible();
  await page.keyboard.press("F8");
  await expect(node(page, "Slep")).toBeInViewport();
  await expect(inspector(page)).toContainText('Did you mean "Sleep"');
});

test("nodes are selected by a rectangle, wrapped from the right-click menu, and given a condition", async ({
  page,
  emptyProject,
}) => {
  await openWatchman(page, emptyProject);
  await page.keyboard.down("Shift");
  await drag(page, await spot(node(page, "Shout"), 1.1, 0), await spot(node(page, "Sleep"), 0.5, 0.5));
  await page.keyboard.up("Shift");
  await node(page, "Sleep").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Wrap in a new parent" }).click();
  await page.getByRole("dialog").getByRole("option", { name: "Parallel", exact: true }).click();

  await inspector(page).getByRole("button", { name: "Add a condition or script" }).click();
  await page.getByRole("option", { name: "_while" }).click();
  await page.keyboard.insertText("bell");

  expect(await saved(page)).toMatch(/<Parallel _while="bell">\s*<Action ID="Shout".*\s*<Sleep.*\s*<\/Parallel>/);
});
