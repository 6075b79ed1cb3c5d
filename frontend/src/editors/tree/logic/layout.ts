import type { Box, Size } from "../../../canvas/geometry";

/** An item with its box, linked to its neighbours. */
export interface Placed<T> extends Box {
  item: T;
  parent: Placed<T> | undefined;
  children: Placed<T>[];
  /** Its position among its siblings, and its distance from the root, both from 0. */
  index: number;
  depth: number;
  /** The vertical extent of the whole branch. */
  top: number;
  bottom: number;
}

export interface Layout<T> extends Size {
  /** Parents before their children, in the order they run. */
  nodes: Placed<T>[];
}

export const COLUMN_GAP = 40;
export const ROW_GAP = 8;
/** Lines join a card at the middle of its title. */
export const ANCHOR = 14;
/** A parent is centred on its children, but stays this near the first so that both fit on the screen. */
const FURTHEST_DROP = 120;

/**
 * Lays a tree out from left to right, in time linear in its size. Each branch has a horizontal band of its own, so
 * nothing overlaps, no lines cross, and what is higher on the screen runs first.
 */
export function layOut<T>(root: T | undefined, childrenOf: (item: T) => T[], sizeOf: (item: T) => Size): Layout<T> {
  const layout: Layout<T> = { nodes: [], width: 0, height: 0 };

  const place = (item: T, parent: Placed<T> | undefined, top: number): Placed<T> => {
    const { width, height } = sizeOf(item);
    const x = parent ? parent.x + parent.width + COLUMN_GAP : 0;
    const index = parent?.children.length ?? 0;
    const depth = parent ? parent.depth + 1 : 0;
    const node: Placed<T> = { item, parent, children: [], index, depth, x, y: top, width, height, top, bottom: top };
    layout.nodes.push(node);
    layout.width = Math.max(layout.width, x + width);

    for (const child of childrenOf(item)) {
      const above = node.children.at(-1);
      node.children.push(place(child, node, above ? above.bottom + ROW_GAP : top));
    }
    const first = node.children[0];
    const last = node.children.at(-1);
    if (first && last) {
      const centred = Math.round((first.y + last.y) / 2);
      node.y = Math.max(first.y, Math.min(centred, top + FURTHEST_DROP));
    }
    node.bottom = Math.max(node.y + height, last?.bottom ?? 0);
    return node;
  };

  if (root !== undefined) layout.height = place(root, undefined, 0).bottom;
  return layout;
}

/** Where an arrow key leads: sideways between parent and child, up and down between branches. */
export function neighbour<T>(node: Placed<T>, key: string): Placed<T> | undefined {
  if (key === "ArrowLeft") return node.parent;
  if (key === "ArrowRight") return node.children[0];
  const step = key === "ArrowUp" ? -1 : key === "ArrowDown" ? 1 : 0;
  if (step === 0) return undefined;
  for (let from = node; from.parent; from = from.parent) {
    let next = from.parent.children[from.index + step];
    if (!next) continue;
    for (let inner: Placed<T> | undefined = next; inner && inner.depth <= node.depth; ) {
      next = inner;
      inner = inner.children.at(step < 0 ? -1 : 0);
    }
    return next;
  }
  return undefined;
}
