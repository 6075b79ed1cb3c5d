import { diffIndices } from "node-diff3";
import { essence, type Member, wordsOf } from "./parts";

/** For each member of a changed list, the index of the member of `base` that it was; none for a new one. */
export function originsOf(base: Member[], changed: Member[]): (number | undefined)[] {
  const [was, is] = [base.map(identity), changed.map(identity)];
  const hunks = diffIndices(was, is);
  const range = ([start, length]: [number, number]) => Array.from({ length }, (_, step) => start + step);
  const lost = new Set(hunks.flatMap(({ buffer1 }) => range(buffer1)));
  const found = new Set(hunks.flatMap(({ buffer2 }) => range(buffer2)));
  const untouched = [...base.keys()].filter((from) => !lost.has(from)).values();
  const origins = changed.map((_, to) => (found.has(to) ? undefined : untouched.next().value));

  const pair = (from: number, to: number) => {
    if (!lost.has(from) || !found.has(to)) return;
    origins[to] = from;
    lost.delete(from);
    found.delete(to);
  };
  /** Pairs what is left, the best scores first. A score of 0 is no match. */
  const pairBy = (score: (old: Member, now: Member) => number | boolean) => {
    const pairs = [...lost].flatMap((from) =>
      [...found].flatMap((to) => {
        const [old, now] = [base[from], changed[to]];
        const fit = old && now ? Number(score(old, now)) : 0;
        return fit > 0 ? [{ from, to, fit }] : [];
      }),
    );
    for (const { from, to } of pairs.sort((a, b) => b.fit - a.fit)) pair(from, to);
  };

  for (const to of found) pair([...lost].find((from) => was[from] === is[to]) ?? -1, to);
  pairBy((old, now) => old.name !== undefined && old.name === now.name && 1 + likeness(old, now));
  pairBy((old, now) => old.body !== undefined && now.body !== undefined && essence(old.body) === essence(now.body));
  pairBy((old, now) => isNameless(old) && isNameless(now) && likeness(old, now) - 0.5);
  for (const { buffer1, buffer2 } of hunks) {
    const from = range(buffer1).filter((index) => lost.has(index) && isNameless(base[index]));
    const to = range(buffer2).filter((index) => found.has(index) && isNameless(changed[index]));
    if (from.length === to.length) for (const [step, index] of from.entries()) pair(index, to[step] ?? -1);
  }
  return origins;
}

const identity = ({ key, text }: Member): string => key ?? essence(text);

const isNameless = (member: Member | undefined): boolean => member?.key === undefined && member?.name === undefined;

/** The share of their words that two members have in common. */
function likeness(a: Member, b: Member): number {
  const words = ({ text }: Member) => new Set(wordsOf(text).filter((word) => /[\p{L}\p{N}]/u.test(word)));
  const [first, second] = [words(a), words(b)];
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
}
