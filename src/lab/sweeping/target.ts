import { type Metric, type MetricValue, valueOf } from "../metric.js";
import { wilson, Z } from "../statistics.js";
import { type CandidateRow, isValid } from "./candidate.js";

/**
 * Five points of a rate, or 5% of a mean. The 1e-12 allows for floating-point error in 0.8 - 0.75.
 */
const NEAR = 0.05 + 1e-12;
/** The z for a 99.9% interval. A row is tested at every stage, so each test must be strict. */
const STRICT_Z = 3.2905;

/** The rate or the mean that `tune` aims at. */
export class TuningTarget {
  constructor(
    readonly metric: Metric,
    readonly wanted: number,
  ) {}

  /** The rows that have a value for the metric, closest first. Equal rows keep their order. */
  closestFirst<Row extends CandidateRow>(rows: readonly Row[]): Row[] {
    const rated = rows.filter((row) => Number.isFinite(this.miss(row)));
    return rated.sort((a, b) => this.miss(a) - this.miss(b));
  }

  miss(row: CandidateRow): number {
    const found = isValid(row) ? valueOf(row, this.metric) : undefined;
    return found ? Math.abs(found.value - this.wanted) : Infinity;
  }

  /** The smallest true distance from the target that is plausible after `runs` runs. */
  leastMiss(row: CandidateRow, runs: number): number {
    const found = valueOf(row, this.metric);
    if (!found) return 0;
    const { low, high } = this.strictInterval(found, runs);
    return Math.max(0, low - this.wanted, this.wanted - high);
  }

  isNear(row: CandidateRow): boolean {
    return this.miss(row) <= NEAR * Math.max(1, Math.abs(this.wanted));
  }

  private strictInterval({ value, high }: MetricValue, runs: number): Omit<MetricValue, "value"> {
    if (this.metric.kind === "ending") return wilson(Math.round(value * runs), runs, STRICT_Z);
    const reach = ((high - value) * STRICT_Z) / Z;
    return { low: value - reach, high: value + reach };
  }
}
