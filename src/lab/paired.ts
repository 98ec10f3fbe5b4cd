import { changeColumn, pairOf, rivalColumn } from "./counting/recorders.js";
import { ENDING, type Tally } from "./counting/tally.js";
import { type Interval, type MeanEstimate, pairedDifference } from "./statistics.js";

/** A rate or a mean under two scenarios. */
export interface Difference extends Interval {
  readonly a: number;
  readonly b: number;
  /** b minus a, which is also what the interval bounds. */
  readonly difference: number;
}

/** Reads from a tally how one rival (B) differs from the first scenario (A). */
export class PairedTally {
  constructor(
    private readonly tally: Tally,
    private readonly rival: number,
  ) {}

  ending(name: string): Difference {
    const { runs } = this.tally;
    const a = this.tally.countOf(ENDING, name);
    const b = this.tally.countOf(rivalColumn(this.rival, ENDING), name);
    const both = this.tally.countOf(changeColumn(this.rival, ENDING), pairOf(name, name));
    const interval = pairedDifference(b - both, a - both, runs);
    return { a: a / runs, b: b / runs, difference: (b - a) / runs, ...interval };
  }

  /** Undefined unless each scenario gave at least two numbers. */
  measure(name: string): Difference | undefined {
    const a = this.tally.summary(name);
    const b = this.tally.summary(rivalColumn(this.rival, name));
    if (a.mean === null || b.mean === null) return undefined;
    const reach = this.pairedReach(name) ?? Math.hypot(reachOf(a), reachOf(b));
    if (!Number.isFinite(reach)) return undefined;
    const difference = b.mean - a.mean;
    return { a: a.mean, b: b.mean, difference, low: difference - reach, high: difference + reach };
  }

  /** Runs can be paired only if the same ones have a value under A and under B. */
  private pairedReach(name: string): number | undefined {
    const changes = changeColumn(this.rival, name);
    const columns = [name, rivalColumn(this.rival, name), changes];
    const counts = new Set(columns.map((column) => this.tally.countOfNumbers(column)));
    return counts.size === 1 ? reachOf(this.tally.summary(changes)) : undefined;
  }
}

function reachOf({ low, high }: MeanEstimate): number {
  return low === null || high === null ? Infinity : (high - low) / 2;
}
