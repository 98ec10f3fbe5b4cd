import { total } from "../../../engine/total.js";
import { Distribution } from "./distribution.js";

export interface Kind {
  readonly toll: Distribution;
  readonly count: number;
}

/** The toll of the first foe, of the first two, and so on, from none to all. */
export function tollsInOrder(kinds: readonly Kind[], limit: number): Distribution[] {
  const tolls = [Distribution.ZERO];
  for (const toll of kinds.flatMap(members)) tolls.push(tolls.at(-1)!.plus(toll, limit));
  return tolls;
}

/**
 * The same for a shuffle, whose first k foes are any k, evenly. The recurrence for elementary
 * symmetric polynomials averages over those subsets without listing them.
 */
export function tollsShuffled(kinds: readonly Kind[], limit: number): Distribution[] {
  const [commonest, others] = splitOffCommonest(kinds);
  const join = (tolls: Distribution[], toll: Distribution): Distribution[] =>
    withNewcomer(tolls, toll, limit);
  return others.flatMap(members).reduce(join, tollsInOrder(commonest, limit));
}

/** Roughly how many multiplications those two take. */
export function lineUpWork(kinds: readonly Kind[], limit: number, isShuffled: boolean): number {
  const [alike, others] = isShuffled ? splitOffCommonest(kinds) : [kinds, []];
  const widest = total(kinds, ({ toll, count }) => toll.width * count);
  const width = Math.min(limit, widest);
  const sums = ({ toll, count }: Kind): number => count * (200 + (width * (toll.width + 8)) / 2);
  const meanLineUp = (headCount(alike) + headCount(kinds)) / 2;
  return total(alike, sums) + total(others, sums) * meanLineUp;
}

function headCount(kinds: readonly Kind[]): number {
  return total(kinds, ({ count }) => count);
}

/** Foes that are all alike need no shuffling. */
function splitOffCommonest(kinds: readonly Kind[]): [Kind[], Kind[]] {
  const sorted = kinds.toSorted((a, b) => b.count - a.count);
  return [sorted.slice(0, 1), sorted.slice(1)];
}

/** Of n foes, the newcomer is among the first k with the chance k / n. */
function withNewcomer(tolls: Distribution[], toll: Distribution, limit: number): Distribution[] {
  return [...tolls, Distribution.NEVER].map((without, k) => {
    const including = (tolls[k - 1] ?? Distribution.NEVER).plus(toll, limit);
    return without.or(including, k / tolls.length);
  });
}

function members({ toll, count }: Kind): Distribution[] {
  return Array<Distribution>(count).fill(toll);
}
