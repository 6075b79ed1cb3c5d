import { node, showBrain, store } from "./canvasSteps";
import { expect, expectAccessible, test } from "./harness";
import { button, panel, status } from "./runs";

const file = (content: string) => `<root BTCPP_format="4">${content}</root>`;

const MAIN = file(`<include path="parts/wait.xml"/>
  <BehaviorTree ID="Main">
    <ReactiveFallback>
      <!-- <AlwaysSuccess/> -->
      <ScriptCondition name="Hurt?" code="self.health &lt; 10"/>
      <Sequence><SubTree ID="Wait"/><Sleep name="Later" msec="600000"/></Sequence>
    </ReactiveFallback>
  </BehaviorTree>`);

const wait = (name: string) => file(`<BehaviorTree ID="Wait"><Sleep name="${name}" msec="600000"/></BehaviorTree>`);

test("a running tree shows its statuses, says why, and can be stopped and overruled", async ({
  page,
  emptyProject: project,
}) => {
  await store(page, project, "trees/main.xml", MAIN);
  await store(page, project, "trees/parts/wait.xml", wait("First"));
  await store(page, project, "arenas/yard", { width: 20, height: 20 });
  await store(page, project, "bodies/post", {});
  const agents = [{ name: "sentry", body: "post", position: [5, 5], tree: "main.xml" }];
  await store(page, project, "scenarios/watch", { arena: "yard", agents });
  const started = await page.request.post(`/api/v1/projects/${project}/simulations`, {
    data: { scenario: "watch", paused: true },
  });
  await store(page, project, "trees/parts/wait.xml", wait("Saved since"));
  await page.goto(`/projects/${project}/runs/${(await started.json()).id}`);
  await showBrain(page);

  await expect(node(page, "Hurt?").getByLabel("failed")).toBeVisible();
  await expect(node(page, "First").getByLabel("running")).toBeVisible();
  await expect(node(page, "Later").getByLabel("running")).toBeHidden();
  await node(page, "Hurt?").click();
  await expect(panel(page, "Selected node")).toContainText("self.health is 100");
  await expectAccessible(page);

  await node(page, "Later").click();
  await button(page, "Set breakpoint").click();
  await expect(node(page, "Later").getByLabel("breakpoint")).toBeVisible();
  await node(page, "First").click();
  await button(page, "Force success").click();
  await button(page, "Play").click();

  await expect(node(page, "Later").getByLabel("running")).toBeVisible();
  await expect(status(page)).toContainText("paused");
  await expect(node(page, "First").getByLabel("succeeded")).toBeVisible();
});
