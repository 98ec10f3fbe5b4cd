import { total } from "../../../engine/total.js";
import { headCount } from "../scenario/cast.js";
import { Distribution } from "./distribution.js";

export interface FoeKind {
  /** What one fight with such a foe adds to a running total. */
  readonly cost: Distribution;
  readonly count: number;
}

interface LineUpOdds {
  /** The chance that the total stays under the limit through the first k foes, for each k. */
  readonly masses: readonly number[];
  /** The total after all of them. */
  readonly last: Distribution;
}

/** The most chances to keep in memory. Each takes eight bytes, and is stored twice. */
const MOST_HELD = 20_000_000;

/** The running total over a queue of foes, in listed or in shuffled order. */
export class LineUp {
  /** Identical foes need no shuffling, so the most common kind counts as listed. */
  private readonly listed: readonly FoeKind[];
  private readonly shuffledIn: readonly FoeKind[];

  constructor(
    kinds: readonly FoeKind[],
    private readonly limit: number,
    isShuffled: boolean,
  ) {
    const sorted = kinds.toSorted((a, b) => b.count - a.count);
    this.listed = isShuffled ? sorted.slice(0, 1) : kinds;
    this.shuffledIn = isShuffled ? sorted.slice(1) : [];
  }

  /** Estimates the multiplications for solving. Infinite if it would need too much memory. */
  work(): number {
    const kinds = [...this.listed, ...this.shuffledIn];
    const spread = total(kinds, ({ cost, count }) => cost.width * count);
    const width = Math.min(this.limit, spread);
    if (this.shuffledIn.length > 0 && width * headCount(kinds) > MOST_HELD) return Infinity;
    const meanLength = (headCount(this.listed) + headCount(kinds)) / 2;
    return workOfAdding(this.listed, width) + workOfAdding(this.shuffledIn, width) * meanLength;
  }

  solve(): LineUpOdds {
    const masses: number[] = [];
    let last = Distribution.ZERO;
    for (last of this.totals()) masses.push(last.mass());
    return { masses, last };
  }

  /**
   * The first k foes of a shuffle are a uniformly random subset. The recurrence for elementary
   * symmetric polynomials averages over all such subsets without listing them.
   */
  private totals(): Iterable<Distribution> {
    if (this.shuffledIn.length === 0) return this.listedTotals();
    const newcomers = this.shuffledIn.flatMap(members);
    return newcomers.reduce(
      (totals, cost) => this.withNewcomer(totals, cost),
      [...this.listedTotals()],
    );
  }

  /** A generator, so that many foes need no more memory than one. */
  private *listedTotals(): Generator<Distribution> {
    let soFar = Distribution.ZERO;
    yield soFar;
    for (const cost of this.listed.flatMap(members)) yield (soFar = soFar.plus(cost, this.limit));
  }

  /** Of n foes, the newcomer is among the first k with the chance k / n. */
  private withNewcomer(totals: readonly Distribution[], cost: Distribution): Distribution[] {
    return [...totals, Distribution.NEVER].map((without, k) => {
      const including = (totals[k - 1] ?? Distribution.NEVER).plus(cost, this.limit);
      return without.or(including, k / totals.length);
    });
  }
}

function workOfAdding(kinds: readonly FoeKind[], width: number): number {
  return total(kinds, ({ cost, count }) => count * (200 + (width * (cost.width + 8)) / 2));
}

function members({ cost, count }: FoeKind): Distribution[] {
  return Array<Distribution>(count).fill(cost);
}
