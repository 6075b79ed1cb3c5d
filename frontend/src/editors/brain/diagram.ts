import { Graph, layout } from "@dagrejs/dagre";
import { type Box, clamp, type Point, type Size } from "../../canvas/geometry";
import type { Brain, State, Transition } from "./brain";

export interface StateBox extends Box {
  key: string;
  /** Undefined for the box that stands for any state. */
  id: string | undefined;
  /** Undefined too where a transition names a state that does not exist. */
  state?: State;
}

export interface Arrow {
  transition: Transition;
  points: Point[];
  label: Box;
}

export interface Diagram extends Size {
  boxes: StateBox[];
  arrows: Arrow[];
}

/** The shape of the pane on a laptop. */
const ROOM = { width: 780, height: 440 };

const SPACING = { nodesep: 24, edgesep: 12, ranksep: 44 };
const LOOP_GAP = 3;

/** Lays a brain out across or down, whichever shows it larger. */
export function diagramOf(brain: Brain): Diagram {
  const zoomFor = ({ width, height }: Size) => Math.min(1, ROOM.width / width, ROOM.height / height);
  const [across, down] = [laidOut(brain, "LR"), laidOut(brain, "TB")];
  return zoomFor(across) >= zoomFor(down) ? across : down;
}

function laidOut(brain: Brain, rankdir: "LR" | "TB"): Diagram {
  const things = thingsOf(brain);
  const keyOf = (id: string | undefined) => things.find((thing) => thing.id === id)?.key ?? "";
  const edges = brain.transitions.map((transition) => ({
    v: keyOf(transition.from),
    w: keyOf(transition.to),
    name: `t${transition.index}`,
    transition,
    size: labelSize(transition),
  }));
  // A transition back to its own state has no arrow: its label hangs under the state, in room kept for it.
  const loopsOf = (key: string) => edges.filter(({ v, w }) => v === key && w === key);
  const depthOf = (loops: typeof edges) => loops.reduce((sum, { size }) => sum + size.height + LOOP_GAP, 0);

  const graph = new Graph({ multigraph: true }).setGraph({ rankdir, ...SPACING });
  for (const { key, id, state } of things) {
    const title = Math.max(56 + (id ?? "Any state").length * 8, 44 + (state?.behaviour?.name.length ?? 0) * 6);
    const width = Math.max(clamp(title, 116, 220), ...loopsOf(key).map(({ size }) => size.width));
    graph.setNode(key, { width, height: (id === undefined ? 32 : 48) + depthOf(loopsOf(key)) });
  }
  for (const { v, w, name, size } of edges) {
    if (v !== w) graph.setEdge(v, w, { ...size, labelpos: "c" }, name);
  }
  layout(graph);

  const boxes = things.map((thing) => {
    const room = cornered(graph.node(thing.key));
    return { ...thing, ...room, height: room.height - depthOf(loopsOf(thing.key)) };
  });
  const arrows = edges.map((edge): Arrow => {
    const { v, w, name, transition, size } = edge;
    if (v !== w)
      return { transition, label: cornered(graph.edge(v, w, name)), points: graph.edge(v, w, name).points ?? [] };
    const room = cornered(graph.node(v));
    const y = room.y + room.height - depthOf(loopsOf(v).slice(loopsOf(v).indexOf(edge))) + LOOP_GAP;
    return { transition, label: { ...room, y, height: size.height }, points: [] };
  });
  const { width = 0, height = 0 } = things.length > 0 ? graph.graph() : {};
  return { boxes, arrows, width, height };
}

/** The states, the initial one first, then "any state" and each name that a transition gives but no state has. */
function thingsOf({ states, transitions, initial }: Brain): Omit<StateBox, keyof Box>[] {
  const named = new Set([...states.map(() => undefined), ...transitions.flatMap(({ from, to }) => [from, to])]);
  const others = [...named].filter((id) => !states.some((state) => state.id === id));
  return [
    ...states
      .toSorted((a, b) => Number(b.id === initial) - Number(a.id === initial))
      .map((state) => ({ key: state.path.join(" "), id: state.id, state })),
    ...others.map((id) => ({ key: id === undefined ? "any" : `missing ${id}`, id })),
  ];
}

const LINE = /\S.{0,25}(?=\s|$)|\S+/g;
const MOST_LINES = 4;

/** A transition's trigger, wrapped to fit its label. */
export function labelLines({ trigger }: Transition): string[] {
  const lines = trigger.flatMap((text) => text.match(LINE) ?? []);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

function labelSize(transition: Transition): Size {
  const lines = labelLines(transition);
  const longest = Math.max(...lines.map((line) => line.length));
  return { width: clamp(34 + longest * 6.4, 60, 210), height: 6 + lines.length * 15 };
}

function cornered({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** An SVG path through an arrow's points, with its corners rounded off. */
export function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x} ${y}`;
      const before = points[index - 1] ?? next;
      return `L${(before.x + x) / 2} ${(before.y + y) / 2}Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
    })
    .join("");
}
