import { card, sequence } from "../documents";
import { expect } from "../harness";
import { button } from "../runs";
import { enter, giveRole, logOut, PASSWORD, test } from "../team";
import { screenshot } from "./screenshot";

test("the dashboard of a team", async ({ page, request }) => {
  const project = "castle";
  await request.post("/api/v1/projects", { data: { name: project } });
  const samples = await request.get("/api/v1/projects/samples/export");
  await request.post(`/api/v1/projects/${project}/imports`, {
    data: await samples.body(),
    headers: { "Content-Type": "application/zip" },
  });
  for (const [name, role] of Object.entries({ lead: "owner", designer: "editor", tester: "viewer" })) {
    await request.post("/api/v1/users", { data: { name, password: PASSWORD } });
    await giveRole(request, name, role, project);
  }

  await enter(page, `/projects/${project}/members`, "lead");
  await expect(button(page, "Remove tester")).toBeVisible();
  await screenshot(page, "members");
  await logOut(page);

  await enter(page, `/projects/${project}/forests/boss`, "tester");
  await card(sequence(page, "combo"), "slash").first().click();
  await button(page, "View only").click();
  await expect(button(page, "Make your own copy")).toBeVisible();
  await screenshot(page, "view-only");
});
