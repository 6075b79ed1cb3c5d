/** The value at which a curve passes a level, read off the line between two points; none unless it does so once. */
export function crossing(points: { value: number; reached: number }[], level: number): number | undefined {
  const crossings = points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from || from.reached < level === to.reached < level) return [];
    return from.value + ((level - from.reached) / (to.reached - from.reached)) * (to.value - from.value);
  });
  return crossings.length === 1 ? crossings[0] : undefined;
}
