import { Graph, layout } from "@dagrejs/dagre";
import { type Box, clamp, type Point, type Size } from "../../canvas/geometry";
import type { Brain, State, Transition } from "./brain";

interface Subject {
  key: string;
  /** Undefined for the box that stands for any state. */
  id: string | undefined;
  /** Undefined too where a transition names a state that does not exist. */
  state?: State;
}

export interface StateBox extends Box, Subject {
  /** The state together with the labels that it holds. Arrows end here. */
  outline: Box;
}

export interface Label extends Box {
  transition: Transition;
  lines: string[];
}

/** All the transitions from one state to another share an arrow. */
export interface Arrow {
  key: string;
  transitions: Transition[];
  points: Point[];
}

export interface Diagram extends Size {
  boxes: StateBox[];
  arrows: Arrow[];
  labels: Label[];
}

/** The shape of the pane on a laptop. */
const ROOM = { width: 780, height: 530 };
const SPACING = { nodesep: 24, edgesep: 10, ranksep: 36 };
const GAP = 2;

/** Lays a brain out across or down, whichever shows it larger. */
export function diagramOf(brain: Brain): Diagram {
  const zoomFor = ({ width, height }: Size) => Math.min(1, ROOM.width / width, ROOM.height / height);
  const [across, down] = [laidOut(brain, "LR"), laidOut(brain, "TB")];
  return zoomFor(across) >= zoomFor(down) ? across : down;
}

/**
 * Arrows from any state would cross the whole diagram, so those transitions are labels on top of the state that they
 * lead to. Those from a state back to itself hang under it.
 */
function laidOut(brain: Brain, rankdir: "LR" | "TB"): Diagram {
  const subjects = subjectsOf(brain);
  const between = (from: string | undefined, to: string | undefined) =>
    pile(brain.transitions.filter((transition) => transition.from === from && transition.to === to));
  const isFirst = (subject: Subject) => subjects.find(({ id }) => id === subject.id) === subject;
  const graph = new Graph().setGraph({ rankdir, ...SPACING });

  const nodes = subjects.map((subject) => {
    const { key, id, state } = subject;
    const [above, below] = [undefined, id].map((from) => (isFirst(subject) ? between(from, id) : pile([]))) as [
      Pile,
      Pile,
    ];
    const title = Math.max(56 + (id ?? "Any state").length * 8, 44 + (state?.behaviour?.name.length ?? 0) * 5.6);
    const height = id === undefined ? 32 : 48;
    const width = Math.max(clamp(title, 116, 220), above.width, below.width);
    graph.setNode(key, { width, height: above.height + height + below.height });
    return { subject, above, below, height };
  });
  const named = subjects.filter((subject) => subject.id !== undefined && isFirst(subject));
  const edges = named
    .flatMap((from) =>
      named.filter((to) => to !== from).map((to) => ({ v: from.key, w: to.key, held: between(from.id, to.id) })),
    )
    .filter(({ held }) => held.labels.length > 0);
  for (const { v, w, held } of edges) graph.setEdge(v, w, { width: held.width, height: held.height, labelpos: "c" });
  layout(graph);

  const labels: Label[] = [];
  const put = (held: Pile, { x, y, width }: Box) =>
    labels.push(...held.labels.map((label) => ({ ...label, x, y: y + label.y, width })));
  const boxes = nodes.map(({ subject, above, below, height }) => {
    const outline = cornered(graph.node(subject.key));
    const box = { ...outline, y: outline.y + above.height, height };
    put(above, outline);
    put(below, { ...box, y: box.y + height + GAP });
    return { ...subject, ...box, outline };
  });
  const arrows = edges.map(({ v, w, held }) => {
    put(held, cornered(graph.edge(v, w)));
    return {
      key: `${v} ${w}`,
      transitions: held.labels.map(({ transition }) => transition),
      points: graph.edge(v, w).points ?? [],
    };
  });
  const { width = 0, height = 0 } = subjects.length > 0 ? graph.graph() : {};
  return { boxes, arrows, labels, width, height };
}

/** The states, the initial one first, then "any state" and each name that a transition gives but no state has. */
function subjectsOf({ states, transitions, initial }: Brain): Subject[] {
  const named = new Set([...states.map(() => undefined), ...transitions.flatMap(({ from, to }) => [from, to])]);
  const others = [...named].filter((id) => !states.some((state) => state.id === id));
  return [
    ...states
      .toSorted((a, b) => Number(b.id === initial) - Number(a.id === initial))
      .map((state) => ({ key: state.path.join(" "), id: state.id, state })),
    ...others.map((id) => ({ key: id === undefined ? "any" : `missing ${id}`, id })),
  ];
}

interface Pile extends Size {
  labels: Label[];
}

/** The labels of some transitions, one under another. */
function pile(transitions: Transition[]): Pile {
  const held: Pile = { labels: [], width: 0, height: 0 };
  for (const transition of transitions) {
    const lines = linesOf(transition);
    const marked = transition.from === undefined || transition.from === transition.to;
    const width = Math.min((marked ? 50 : 32) + Math.max(...lines.map((line) => line.length)) * 6.4, 220);
    const height = 6 + lines.length * 15;
    held.labels.push({ transition, lines, x: 0, y: held.height, width, height });
    held.width = Math.max(held.width, width);
    held.height += height + GAP;
  }
  return held;
}

const LINE = /\S.{0,23}(?=\s|$)|\S+/g;
const MOST_LINES = 3;

function linesOf({ trigger }: Transition): string[] {
  const lines = trigger.flatMap((text) => text.match(LINE) ?? []);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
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
