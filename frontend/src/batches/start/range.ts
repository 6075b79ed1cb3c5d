/** Five values with the present one in the middle, a round step apart. A whole number stays whole. */
export function rangeAround(value: number) {
  if (value === 0) return { from: 0, to: 4, steps: 5 };
  const round = Number((Math.abs(value) / 5).toPrecision(1));
  const step = Number.isInteger(value) ? Math.max(1, round) : round;
  const [from, to] = [value - 2 * step, value + 2 * step].map((end) => Number(end.toPrecision(12))) as [number, number];
  return value > 0 && from <= 0 ? { from: 1, to: 5, steps: 5 } : { from, to, steps: 5 };
}
