import { type Metric, type MetricValue, valueOf } from "../metric.js";
import { type Interval, wilson, Z } from "../statistics.js";
import { type CandidateRow, figureIn } from "./rows.js";

/** Five points of a rate, or 5% of a mean, and the floating-point error of 0.8 - 0.75. */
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
    const found = figureIn(row, this.metric);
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
    return this.miss(row) <= NEAR * this.scale();
  }

  /** Few runs can miss a rare value, so a mean also allows for a share of games not yet seen. */
  private strictInterval({ value, high }: MetricValue, runs: number): Interval {
    if (this.metric.kind === "ending") return wilson(Math.round(value * runs), runs, STRICT_Z);
    // Runs that were all equal say nothing of how far another may lie.
    const seen = high === value ? Infinity : ((high - value) * STRICT_Z) / Z;
    const reach = seen + wilson(0, runs, STRICT_Z).high * this.scale();
    return { low: value - reach, high: value + reach };
  }

  private scale(): number {
    return Math.max(1, Math.abs(this.wanted));
  }
}
