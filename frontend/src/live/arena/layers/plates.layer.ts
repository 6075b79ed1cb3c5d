import { spaced } from "../../format";
import type { ArenaView, DrawnBody, Layer } from "../layer";
import { drawnRadius } from "../shapes";

/** With more bodies than this on screen, only the selected one is named. */
const CROWD = 16;

/** Each body's name, what it is doing, and its health. */
export const layer: Layer = {
  id: "plates",
  label: "Names and health",
  order: 50,
  shownByDefault: true,
  draw(view) {
    const seen = view.bodies.filter(({ x, y }) => view.sees(x, y, 0));
    for (const body of seen) {
      const named = body.name === view.selected || (seen.length <= CROWD && body.agent.alive);
      const hurt = body.agent.alive && body.agent.health < body.spec.maxHealth;
      // The plate goes on the side away from the opponent, so that two never overlap in a clinch.
      const side = body.agent.fighter && (view.body(body.agent.target)?.y ?? body.y) > body.y ? -1 : 1;
      const y = body.y + side * (drawnRadius(view, body) * 1.45 + 4 * view.pixel);
      if (hurt || named) drawHealth(view, body, y, named ? 36 : 12);
      if (!named) continue;
      view.label(body.agent.played ? `${body.name} (you)` : body.name, body.x, y, {
        bold: true,
        rise: side > 0 ? 24 : -11,
      });
      view.label(doing(body), body.x, y, { colour: view.palette.dimmed, rise: side > 0 ? 11 : -24 });
    }
  },
};

function doing({ agent: { alive, fighter, forest, state } }: DrawnBody): string {
  if (!alive) return fighter ? "defeated" : "destroyed";
  if (fighter?.stance === "staggered") return spaced(fighter.stance);
  if (forest?.action) return forest.action.phase === "active" ? forest.action.name : `${forest.action.name}…`;
  return fighter ? "" : (state ?? "");
}

function drawHealth(
  { context, pixel, palette }: ArenaView,
  { x, agent, spec, colour }: DrawnBody,
  y: number,
  pixels: number,
) {
  const [width, height] = [pixels * pixel, (pixels > 20 ? 4 : 2) * pixel];
  context.fillStyle = palette.obstacle;
  context.fillRect(x - width / 2, y - height / 2, width, height);
  context.fillStyle = colour;
  context.fillRect(x - width / 2, y - height / 2, (width * Math.max(agent.health, 0)) / spec.maxHealth, height);
}
