import type { MeasureCounts } from "../../engine/explanation.js";
import { total } from "../../engine/total.js";
import type { Tally } from "../counting/tally.js";

/** A tally, as an explainer may read it. */
export class TallyCounts implements MeasureCounts {
  readonly runs: number;

  constructor(private readonly tally: Tally) {
    this.runs = tally.runs;
  }

  endings(ending: string): number {
    return this.tally.ending(ending).count;
  }

  games(measure: string): number {
    return this.tally.countOfNumbers(measure);
  }

  /** Sums the exact values if they are known, so that a certain event gets a share of exactly 1. */
  total(measure: string): number {
    const values = this.valuesOf(measure);
    if (values.length > 0) return total(values, ({ value, count }) => value * count);
    return (this.tally.summary(measure).mean ?? 0) * this.games(measure);
  }

  /** Null also for a measure with so many values that the tally keeps only bins. */
  typicalRun(measure: string): number | null {
    let above = this.games(measure) / 2;
    const rising = this.valuesOf(measure).sort((a, b) => a.value - b.value);
    return rising.find(({ count }) => (above -= count) <= 0)?.firstRun ?? null;
  }

  private valuesOf(measure: string): { value: number; count: number; firstRun: number }[] {
    const { values } = this.tally.column(measure);
    return [...values].map(([value, counted]) => ({ value: Number(value), ...counted }));
  }
}
