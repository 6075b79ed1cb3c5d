import type { ArenaView, DrawnBody, Layer } from "../layer";
import { drawnRadius, isTiny } from "../shapes";

/** With more bodies than this on screen, only the selected one is named. */
const CROWD = 16;
/** The room that a plate needs, in pixels. */
const PLATE = { width: 84, height: 34 };

/** Each body's name, what it is doing, and its health. */
export const layer: Layer = {
  id: "plates",
  label: "Names and health",
  order: 50,
  shownByDefault: true,
  draw(view) {
    const { pixel, selected } = view;
    const seen = view.bodies.filter(({ x, y }) => view.sees(x, y, 0));
    const placed: { x: number; y: number }[] = [];
    const hasRoom = (x: number, y: number) =>
      placed.every(
        (other) => Math.abs(other.x - x) > PLATE.width * pixel || Math.abs(other.y - y) > PLATE.height * pixel,
      );

    for (const body of seen.toSorted((a, b) => Number(b.name === selected) - Number(a.name === selected))) {
      const { x, name, agent } = body;
      // The plate goes on the side away from the opponent, so that two never overlap in a clinch.
      const side = agent.fighter && (view.body(agent.target)?.y ?? body.y) > body.y ? -1 : 1;
      const y = body.y + side * (drawnRadius(view, body) * 1.45 + 4 * pixel);
      if (name === selected || (seen.length <= CROWD && agent.alive && hasRoom(x, y + side * 15 * pixel))) {
        placed.push({ x, y: y + side * 15 * pixel });
        drawHealth(view, body, y, 36, 4);
        view.label(agent.played ? `${name} (you)` : name, x, y, { bold: true, rise: side > 0 ? 24 : -11 });
        view.label(doing(body), x, y, { colour: view.palette.dimmed, rise: side > 0 ? 11 : -24 });
      } else if (agent.alive && agent.health < body.spec.maxHealth && (seen.length <= CROWD || !isTiny(view, body))) {
        drawHealth(view, body, y, 16, 2);
      }
    }
  },
};

function doing({ agent: { alive, fighter, forest, state } }: DrawnBody): string {
  if (!alive) return fighter ? "defeated" : "destroyed";
  if (fighter?.stance === "staggered") return fighter.stance;
  if (forest?.action) return forest.action.phase === "active" ? forest.action.name : `${forest.action.name}…`;
  return fighter ? "" : (state ?? "");
}

function drawHealth(
  { context, pixel, palette }: ArenaView,
  { x, agent, spec, colour }: DrawnBody,
  y: number,
  across: number,
  tall: number,
) {
  const [width, height] = [across * pixel, tall * pixel];
  context.fillStyle = palette.obstacle;
  context.fillRect(x - width / 2, y - height / 2, width, height);
  context.fillStyle = colour;
  context.fillRect(x - width / 2, y - height / 2, (width * Math.max(agent.health, 0)) / spec.maxHealth, height);
}
