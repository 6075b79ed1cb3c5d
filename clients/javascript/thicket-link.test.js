// Run by JavaScriptClientTest, which starts the server and fills the project.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GameLink } from "./thicket-link.js";

const { THICKET_SERVER: server, THICKET_PROJECT: project } = process.env;
const connect = (scenario) => GameLink.connect({ server, project, scenario, seed: 7 });
const api = (path, body) =>
  fetch(`${server}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).then((reply) => reply.json());
const summary = ({ orders }) => orders.map((order) => `${order.type} ${order.action ?? order.node}`);

test("plays a forest with values, refusals, events and results", async () => {
  const link = await connect("drill");
  const left = link.agent("left");
  link.agent("right").activate(false);

  left
    .set({ anger: 9 })
    .set({ mood: "cross" })
    .place({ position: [3, 4] });
  await link.tick();
  left.refuse("slam", "too far");
  assert.deepEqual(summary(await link.tick()), ["approach slam"]);
  const started = await link.tick();
  assert.deepEqual(summary(started), ["start slam"]);
  left.report(started.orders[0], "completed");
  assert.deepEqual(summary(await link.tick()), ["start slam"]);
  left.raise("poke");
  assert.deepEqual(summary(await link.tick()), ["cancel slam", "start flinch"]);

  const [before] = (await api(`/simulations/${link.simulation.id}/frames/1`)).agents;
  assert.deepEqual([before.x, before.y, before.blackboard.mood], [3, 4, "cross"]);
  left.reset();
  assert.deepEqual(summary(await link.tick()), ["cancel flinch"]);
  link.close();
  await assert.rejects(link.tick(), { name: "LinkClosed" });
});

test("plays a tree with conditions and outputs", async () => {
  const link = await connect("errand");
  link.agent("right").activate(false);
  const left = link.agent("left").condition("IsHungry", true);

  const [fetching] = (await link.tick()).orders;
  left.report(fetching, "completed", { found: "pear" });

  assert.deepEqual((await link.tick()).orders[0].fields, { food: "pear" });
  link.close();
});

test("says why a link is refused, and why one ends", async () => {
  await assert.rejects((await connect("dril")).tick(), /Did you mean "drill"/);

  const link = await connect("drill");
  await link.tick();
  await api(`/simulations/${link.simulation.id}/commands`, { type: "pause" });
  const waiting = assert.rejects(link.tick(), /cancelled/);
  await api(`/simulations/${link.simulation.id}/commands`, { type: "cancel" });
  await waiting;
});
