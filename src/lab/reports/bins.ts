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

/** Each number by itself while they are few, and otherwise ranges of a round width. */
export function binsOfNumbers(weights: readonly Bin[]): Bin[] {
  const sorted = weights.toSorted(([a], [b]) => Number(a) - Number(b));
  if (sorted.length <= MOST_BINS) return sorted;
  const ranges = new Ranges(sorted.map(([value]) => Number(value)));
  const sums = new Map<string, number>();
  for (const [value, weight] of sorted) addTo(sums, ranges.labelOf(Number(value)), weight);
  return [...sums];
}

function addTo(sums: Map<string, number>, label: string, weight: number): void {
  sums.set(label, (sums.get(label) ?? 0) + weight);
}

class Ranges {
  private readonly least: number;
  private readonly most: number;
  private readonly areWhole: boolean;
  private readonly width: number;

  constructor(sorted: readonly number[]) {
    [this.least, this.most] = [sorted[0]!, sorted.at(-1)!];
    this.areWhole = sorted.every(Number.isInteger);
    this.width = roundAbove((this.most - this.least) / (MOST_BINS - 1));
  }

  labelOf(value: number): string {
    // No health left is another thing than a little.
    if (value === 0 && this.least === 0) return "0";
    const start = Math.floor(value / this.width) * this.width;
    if (!this.areWhole) return `${tidy(start)} to ${tidy(start + this.width)}`;
    const [first, last] = [
      Math.max(start, this.least || 1),
      Math.min(start + this.width - 1, this.most),
    ];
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
