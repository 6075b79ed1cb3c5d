import { sum } from "../numbers";

interface Succession {
  from: string;
  to: string;
  count: { total: number };
}

/** Which move follows which, as a row for each move, with how repetitive that makes the agent. */
export function successions<T extends Succession>(follows: T[]) {
  const totalOf = (some: T[]) => sum(some.map(({ count }) => count.total));
  const rows = [...new Set(follows.flatMap(({ from, to }) => [from, to]))]
    .map((move) => {
      const next = follows.filter(({ from }) => from === move);
      return { move, next, total: totalOf(next) };
    })
    .toSorted((a, b) => b.total - a.total);
  const all = totalOf(follows);
  return {
    rows,
    /** How often a player who knows the last move, and bets on its likeliest follower, is right. */
    guessed: sum(rows.map(({ next }) => Math.max(0, ...next.map(({ count }) => count.total)))) / all,
    repeated: totalOf(follows.filter(({ from, to }) => from === to)) / all,
  };
}
