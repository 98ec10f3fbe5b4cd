import { type Metric, type MetricValue, type RatesAndMeans, valueOf } from "./metric.js";

/** A range, ends included, in which a rate or a mean should lie. An open end is infinite. */
export interface Expectation {
  readonly metric: Metric;
  readonly least: number;
  readonly most: number;
  /** The range as it was written. */
  readonly range: string;
  /** The option, or the line of a file, that asked for it. */
  readonly place: string;
}

export interface ExpectationResult extends Expectation {
  /** Undefined for a measure that no game had. */
  readonly found?: MetricValue;
  readonly ok: boolean;
  /** In a sweep: the row, as `PATH=VALUE`, and why it is invalid if it is. */
  readonly at?: string;
  readonly error?: string;
}

/** The form for JSON. Null stands for an open end, and for a figure that was not found. */
export interface CheckedRange extends Pick<ExpectationResult, "ok" | "at" | "error"> {
  readonly name: string;
  readonly least: number | null;
  readonly most: number | null;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export function checkedRange(result: ExpectationResult): CheckedRange {
  const { metric, least, most, found, ok, at, error } = result;
  const finite = (end: number): number | null => (Number.isFinite(end) ? end : null);
  const range = { name: metric.name, least: finite(least), most: finite(most) };
  const figures = found ?? { value: null, low: null, high: null };
  return { ...(at && { at }), ...range, ...figures, ok, ...(error && { error }) };
}

export function judged(expectation: Expectation, figures: RatesAndMeans): ExpectationResult {
  const found = valueOf(figures, expectation.metric);
  return { ...expectation, found, ok: found !== undefined && holds(expectation, found.value) };
}

/** Whether an end of the range lies inside the interval, so that other runs could disagree. */
export function isCloseCall(result: ExpectationResult): boolean {
  const { found, ok } = result;
  if (!found) return false;
  if (ok) return !holds(result, found.low) || !holds(result, found.high);
  return found.low <= result.most && found.high >= result.least;
}

function holds({ least, most }: Expectation, value: number): boolean {
  return value >= least && value <= most;
}
