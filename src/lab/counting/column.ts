import { inspect } from "node:util";
import { RulesError } from "../../engine/rules-error.js";
import { CoarseHistogram, type CoarseHistogramData, MOST_COARSE_BINS } from "./coarse-histogram.js";
import { combined, type Moments, momentsOf, NO_MOMENTS } from "./moments.js";

export type MeasureValue = number | string;

export interface ValueCount {
  count: number;
  readonly firstRun: number;
}

/** Plain data, so that it can pass between threads. */
export interface ColumnData {
  readonly values: ReadonlyMap<MeasureValue, ValueCount>;
  readonly coarse?: CoarseHistogramData;
}

/** With more distinct numbers than this, they are counted in bins, to bound the memory. */
const MOST_NUMBERS = { whole: 100_000, fractional: MOST_COARSE_BINS };
const SMALL = 256;
/** The squares of larger numbers would overflow. */
const LARGEST = 1e100;

/** How often each value occurred, for the ending or for one measure. */
export class Column implements ColumnData {
  readonly values = new Map<MeasureValue, ValueCount>();
  coarse?: CoarseHistogram;
  /** An index into `values` for small whole numbers, because an array is faster than a map. */
  private smallCounts: (ValueCount | undefined)[] = [];
  private mostNumbers = MOST_NUMBERS.whole;
  private hasNumbers = false;
  private hasNames = false;
  /** A name that looks like a number. Its histogram key would collide with that number's. */
  private numeral?: string;

  constructor(private readonly name: string) {}

  /** A null is not counted. */
  record(value: unknown, run: number): void {
    const known = typeof value === "number" ? this.smallCounts[value] : this.countOf(value);
    if (known !== undefined) known.count++;
    else if (value !== null && value !== undefined) this.add(this.checked(value), 1, run);
  }

  /** Merges in the counts of later runs. */
  merge({ values, coarse }: ColumnData): void {
    if (coarse) this.coarsened().merge(coarse);
    for (const [value, { count, firstRun }] of values) this.add(value, count, firstRun);
  }

  countOf(value: unknown): ValueCount | undefined {
    return this.values.get(value as MeasureValue);
  }

  histogram(): Record<string, number> {
    const bins = [...(this.coarse?.bins ?? [])].sort(([a], [b]) => a - b);
    const counts = [...this.values].map(([value, { count }]) => [value, count] as const);
    return Object.fromEntries([...bins, ...counts]);
  }

  /** Undefined while the values are counted individually, without bins. */
  binWidth(): number | undefined {
    return this.coarse && Number(`1e${this.coarse.exponent}`);
  }

  /** Undefined if the column holds names. */
  moments(): Moments | undefined {
    if (this.hasNames) return undefined;
    const each = [...this.values].map(([value, { count }]) => momentsOf(Number(value), count));
    return each.reduce(combined, this.coarse?.moments ?? NO_MOMENTS);
  }

  private checked(value: unknown): MeasureValue {
    if (typeof value === "number" && Math.abs(value) <= LARGEST) return value;
    if (typeof value === "string") return value;
    if (typeof value === "boolean" || typeof value === "bigint") return String(value);
    throw this.brokenRule(`must be a finite number, a name or null, but was ${inspect(value)}`);
  }

  private add(value: MeasureValue, count: number, firstRun: number): void {
    const known = this.values.get(value);
    if (known) known.count += count;
    else if (typeof value === "string") this.addName(value, { count, firstRun });
    else this.addNumber(value, { count, firstRun });
  }

  private addName(name: string, count: ValueCount): void {
    this.values.set(name, count);
    this.hasNames = true;
    if (String(Number(name)) === name) this.numeral = name;
    this.checkKinds();
  }

  private addNumber(value: number, count: ValueCount): void {
    this.hasNumbers = true;
    this.checkKinds();
    if (this.coarse) return this.coarse.add(value, count.count);
    this.values.set(value, count);
    if (Number.isInteger(value) && value >= 0 && value < SMALL) this.smallCounts[value] = count;
    if (!Number.isInteger(value)) this.mostNumbers = MOST_NUMBERS.fractional;
    if (this.values.size > this.mostNumbers) this.coarsened();
  }

  private coarsened(): CoarseHistogram {
    const coarse = (this.coarse ??= new CoarseHistogram());
    this.smallCounts = [];
    for (const [value, { count }] of this.values) {
      if (typeof value === "string") continue;
      coarse.add(value, count);
      this.values.delete(value);
    }
    return coarse;
  }

  private checkKinds(): void {
    if (!this.hasNumbers || this.numeral === undefined) return;
    throw this.brokenRule(`must not mix numbers with numbers as text, such as "${this.numeral}"`);
  }

  private brokenRule(rule: string): Error {
    return new RulesError(`the measure ${this.name} ${rule}`);
  }
}
