type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** The index of the box that an arrow key leads to. Left and right go in reading order, so all can be reached. */
export function neighbour(boxes: Box[], from: number, key: string): number {
  if (key === "ArrowLeft") return Math.max(from - 1, 0);
  if (key === "ArrowRight") return Math.min(from + 1, boxes.length - 1);
  const here = boxes[from];
  if (!here) return from;
  const nearestFirst = boxes
    .map((box, index) => ({
      index,
      beyond: Math.round(key === "ArrowDown" ? box.top - here.bottom : here.top - box.bottom),
      aside: Math.abs(box.left - here.left),
    }))
    .filter(({ beyond }) => beyond >= 0)
    .toSorted((a, b) => a.beyond + 4 * a.aside - (b.beyond + 4 * b.aside));
  return nearestFirst[0]?.index ?? from;
}
