import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  answer,
  createDocument,
  drag,
  inspector,
  node,
  openWatchman,
  openWith,
  outline,
  saved,
  spot,
  store,
  WATCHMAN,
} from "./canvasSteps";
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

  await expect
    .poll(() => outline(page))
    .toEqual([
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
  await expect(node(page, "Rest")).toBeVisible();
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
  await expect.poll(async () => (await outline(page)).slice(-2)).toEqual(["  Sleep", " Beat"]);
  expect(await saved(page)).toContain('<SubTree ID="Beat" _autoremap="true"/>');
  await press("Shift+I");
  await expect.poll(() => outline(page)).toEqual(before);

  await press("Space");
  await expect(node(page, "LookAround")).toBeHidden();
  await press("ControlOrMeta+ArrowUp", "o");
  await expect.poll(async () => (await outline(page)).slice(1, 3)).toEqual([" Rounds", " Raise the alarm"]);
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
  await page.getByPlaceholder("Name the port").fill("song");
  await page.getByRole("option", { name: "song" }).click();
  await node(page, "Rounds").click();
  await answer(page, "a", "whis");
  await page.keyboard.press("Enter");
  await page.keyboard.type("a <jig>");

  await inspector(page).getByRole("button", { name: "Edit this node type" }).click();
  await inspector(page).getByRole("button", { name: "song input" }).click();
  await inspector(page).getByLabel("Port name").fill("tune");
  await page.keyboard.press("Enter");
  await expect(node(page, "Whistle")).toContainText("tune");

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
    async () => {
      // Nothing is extracted where it is switched off.
      const off = await page.locator("[role=treeitem][aria-selected=true][data-off]").count();
      if (off === 0) await answer(page, "e", `Part${state}`);
    },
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

const file = (format: number, trees: Record<string, string>, more = "") =>
  `<root${format === 4 ? ' BTCPP_format="4"' : ""} main_tree_to_execute="${Object.keys(trees)[0]}">\n${more}${Object.entries(
    trees,
  )
    .map(([id, top]) => `  <BehaviorTree ID="${id}">\n    ${top}\n  </BehaviorTree>\n`)
    .join("")}</root>\n`;

const storedText = async (page: Page, project: string, document: string) =>
  (
    await page.request.get(`/api/v1/projects/${project}/${document}`, { headers: { Accept: "application/xml" } })
  ).text();

test("extracting leaves a Weight with its selector, and says why where it would change the tree", async ({
  page,
  emptyProject,
}) => {
  const top = `<UtilitySelector><Weight name="Flee" value="9"><Sleep msec="5"/></Weight><UnsetBlackboard key="fear"/></UtilitySelector>`;
  await openWith(page, emptyProject, "trees/choice.xml", file(4, { Choice: top }));
  await node(page, "Flee").click();
  await answer(page, "e", "Rest");
  expect(await saved(page)).toMatch(/<Weight name="Flee" value="9">\s*<SubTree ID="Rest"/);

  await node(page, "UnsetBlackboard").click();
  await page.keyboard.press("e");
  await page.getByRole("dialog").getByRole("button", { name: "Extract" }).click();
  await expect(page.getByRole("dialog")).toContainText('UnsetBlackboard removes "fear"');
});

test("new trees have names of their own, and a pasted call brings its include", async ({ page, emptyProject }) => {
  await openWith(
    page,
    emptyProject,
    "trees/shared/rest.xml",
    file(4, { Guard: '<SubTree ID="Rest"/>', Rest: "<AlwaysSuccess/>" }),
  );
  await node(page, "Rest").click();
  await page.keyboard.press("ControlOrMeta+C");

  await createDocument(page, "tree", "guard", "Empty");
  await expect(page.getByText("This tree is empty")).toBeVisible();
  await page.getByRole("group", { name: "Tree GuardTree" }).focus();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(node(page, "Rest")).toBeVisible();

  expect(await saved(page)).toMatch(/<include path="shared\/rest.xml"\/>\s*<BehaviorTree ID="GuardTree">/);
});

test("an imported file's unknown nodes all get stand-ins at once", async ({ page, emptyProject }) => {
  const top = "<RecoveryNode><RateController><ComputePath/></RateController><ClearCostmap/></RecoveryNode>";
  await openWith(page, emptyProject, "trees/navigate.xml", file(4, { Navigate: top }));
  await page.getByRole("button", { name: "Add stand-ins" }).click();
  await page.getByLabel("What ComputePath does here").selectOption("Fails");
  await page.getByRole("button", { name: "Add 4 stand-ins" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("button", { name: "Add stand-ins" })).toBeHidden();

  const read = async (path: string) => (await page.request.get(`/api/v1/projects/${emptyProject}/${path}`)).json();
  expect((await read("stand-ins/navigate")).nodes).toEqual({
    RecoveryNode: { node: "Fallback" },
    RateController: { node: "Sequence" },
    ComputePath: { outcome: "failure" },
    ClearCostmap: { outcome: "success" },
  });
  expect((await read("findings")).items).toEqual([]);
  await expect(page.getByRole("button", { name: /errors? in this document/ })).toBeHidden();
});

test("a file is converted to format 4 as an edit, and with those that it includes as one save", async ({
  page,
  emptyProject,
}) => {
  const steps = file(3, { Steps: "<SequenceStar><AlwaysSuccess/><AlwaysFailure/></SequenceStar>" });
  const convert = async (button: string) => {
    await page.getByRole("button", { name: "Convert to format 4" }).click();
    await expect(page.getByRole("list", { name: "Differences in behaviour" })).toContainText("after a halt");
    await page.getByRole("dialog").getByRole("button", { name: button }).click();
    await expect(node(page, "SequenceWithMemory")).toBeVisible();
  };
  const undo = async () => {
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(node(page, "SequenceStar")).toBeVisible();
  };
  await openWith(page, emptyProject, "trees/steps.xml", steps);
  await convert("Convert");
  expect(await storedText(page, emptyProject, "trees/steps.xml")).toBe(steps);
  await undo();

  const caller = file(3, { Caller: '<SubTree ID="Steps" goal="enemy"/>' }, '  <include path="steps.xml"/>\n');
  await store(page, emptyProject, "trees/caller.xml", caller);
  await convert("Convert and save 2 files");
  expect(await storedText(page, emptyProject, "trees/caller.xml")).toContain('goal="{enemy}"');
  await undo();
  expect(await storedText(page, emptyProject, "trees/caller.xml")).toBe(caller);
});

test("a Switch's cases offer the project's enums", async ({ page, emptyProject }) => {
  await store(page, emptyProject, "enums/game", { enums: { Mood: { values: { CALM: 0, ANGRY: 1 } } } });
  await openWith(
    page,
    emptyProject,
    "trees/mood.xml",
    file(4, { Mood: `<Switch2>${"<AlwaysSuccess/>".repeat(3)}</Switch2>` }),
  );
  await node(page, "Switch2").click();
  await inspector(page).getByLabel("case_2", { exact: true }).pressSequentially("an");
  await page.getByRole("option", { name: "ANGRY" }).click();
  expect(await saved(page)).toContain('<Switch2 case_2="ANGRY">');
});

test("a node type's rename, and its port's, follow into other files and its stand-in", async ({
  page,
  emptyProject,
}) => {
  const palette = '  <TreeNodesModel><Action ID="Shout"><input_port name="words"/></Action></TreeNodesModel>\n';
  await store(page, emptyProject, "trees/other.xml", file(4, { Other: '<Shout words="Run"/>' }));
  await store(page, emptyProject, "stand-ins/game", { nodes: { Shout: { script: "said := words" } } });
  await openWith(page, emptyProject, "trees/guard.xml", file(4, { Guard: '<Shout words="Halt"/>' }, palette));
  await inspector(page).getByRole("button", { name: "Shout" }).click();

  await inspector(page).getByLabel("Type name").fill("Call");
  await page.keyboard.press("Enter");
  await expect(node(page, "Call")).toBeVisible();
  await inspector(page).getByRole("button", { name: "words input" }).click();
  await inspector(page).getByLabel("Port name").fill("line");
  await page.keyboard.press("Enter");
  await expect(node(page, "Call")).toContainText("line");

  expect(await storedText(page, emptyProject, "trees/other.xml")).toContain('<Call line="Run"/>');
  const standIns = await page.request.get(`/api/v1/projects/${emptyProject}/stand-ins/game`);
  expect((await standIns.json()).nodes).toEqual({ Call: { script: "said := line" } });
});

test("a subtree that others use is deleted only after a question that lists them", async ({ page, emptyProject }) => {
  const calls = '<SubTree ID="Rest"/>';
  await store(page, emptyProject, "trees/other.xml", file(4, { Other: calls }, '  <include path="guard.xml"/>\n'));
  await store(page, emptyProject, "brains/idler", {
    initial: "Idle",
    states: [{ id: "Idle", tree: "guard.xml#Rest" }],
  });
  await openWith(page, emptyProject, "trees/guard.xml", file(4, { Guard: calls, Rest: "<AlwaysSuccess/>" }));
  const question = page.getByRole("dialog");
  const expectUsers = async () => {
    await expect(question).toContainText("other.xml");
    await expect(question).toContainText("idler");
  };

  await node(page, "Rest").click();
  await page.keyboard.press("Shift+I");
  await expectUsers();
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();

  await node(page, "Rest").dblclick();
  await inspector(page).getByRole("button", { name: "Delete this tree" }).click();
  await expectUsers();
  await question.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(node(page, "AlwaysSuccess")).toBeHidden();
  expect(await saved(page)).not.toContain('<BehaviorTree ID="Rest">');
});
