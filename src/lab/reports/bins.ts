import { groupedBy } from "../../engine/grouped-by.js";
import { total } from "../../engine/total.js";

/** A label, and a count or a chance. */
export type Bin = readonly [label: string, weight: number];

const MOST_BINS = 12;

/** The commonest names, and the rest together. */
export function binsOfNames(weights: readonly Bin[]): Bin[] {
  const sorted = weights.toSorted(([, a], [, b]) => b - a);
  if (sorted.length <= MOST_BINS) return sorted;
  const rest = sorted.splice(MOST_BINS - 1);
  return [...sorted, [`${rest.length} others`, total(rest, ([, weight]) => weight)]];
}

/**
 * One row for each number if there are few, and otherwise ranges of a round width. With a
 * `binWidth`, each number is the start of a bin.
 */
export function binsOfNumbers(weights: readonly Bin[], binWidth = 0): Bin[] {
  const sorted = weights.toSorted(([a], [b]) => Number(a) - Number(b));
  if (sorted.length <= MOST_BINS && !binWidth) return sorted;
  const values = sorted.map(([value]) => Number(value));
  const ranges = new Ranges(values, binWidth);
  const bins = groupedBy(sorted, ([value]) => ranges.labelOf(Number(value)));
  return [...bins].map(([label, bin]) => [label, total(bin, ([, weight]) => weight)]);
}

class Ranges {
  private readonly least: number;
  private readonly most: number;
  private readonly areWhole: boolean;
  private readonly width: number;

  constructor(sorted: readonly number[], binWidth: number) {
    [this.least, this.most] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
    this.areWhole = !binWidth && sorted.every(Number.isInteger);
    this.width = roundAbove(Math.max(binWidth, (this.most - this.least) / (MOST_BINS - 1)));
  }

  labelOf(value: number): string {
    const start = Math.floor(tidy(value / this.width)) * this.width;
    if (!this.areWhole) return `${tidy(start)} to ${tidy(start + this.width)}`;
    // 0 has a row of its own: no health left is not the same as a little.
    if (value === 0 && this.least === 0) return "0";
    const first = Math.max(start, this.least || 1);
    const last = Math.min(start + this.width - 1, this.most);
    return first === last ? `${first}` : `${first} to ${last}`;
  }
}

function roundAbove(size: number): number {
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 2, 5].find((step) => step * unit >= size) ?? 10);
}

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
