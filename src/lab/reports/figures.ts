import { counted } from "../../text/words.js";
import type { MethodProvenance, Provenance } from "../lab.js";
import type { Metric, MetricValue } from "../metric.js";
import { type Estimate, halfWidth, type Interval } from "../statistics.js";
import type { ChartPoint } from "./report.js";

export const EXACT = "Exact: computed, not played.";
export const REACH = "After +/-: how far the 95% interval reaches.";
export const PARTIAL = "Partial result: the work was interrupted. ";

const MOST_DECIMALS = 10;

/** Adds decimals where needed, so that a rate near 0% or 100% is not rounded to it. */
export function percent(rate: number, decimals = 1): string {
  if (rate === 0 || rate === 1) return `${rate * 100}%`;
  const text = (rate * 100).toFixed(decimals);
  if (Number(text) !== 0 && Number(text) !== 100) return `${text}%`;
  if (decimals < MOST_DECIMALS) return percent(rate, decimals + 1);
  return rate < 0.5 ? "under 0.0000000001%" : "over 99.9999999999%";
}

/** For a narrow cell. What would round to 0% or 100% is given as a bound. */
export function shortPercent({ value, low, high }: MetricValue, decimals: number): string {
  const rounded = (value * 100).toFixed(decimals);
  const unit = 10 ** decimals;
  const [least, most] = Number.isInteger(value) ? [low, high] : [value, value];
  if (most === 0 || least === 1) return percent(value);
  if (Number(rounded) === 0) return `<${Math.ceil(most * 100 * unit) / unit}%`;
  return Number(rounded) === 100 ? `>${Math.floor(least * 100 * unit) / unit}%` : `${rounded}%`;
}

/** Rounds to two decimals, or to two significant digits below 0.1. */
export function decimal(value: number): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2)));
}

/** Formats a mean as "3.2 +/-0.1", which is shorter than giving both ends of the interval. */
export function meanAndReach(found: MetricValue): string {
  return decimal(found.value) + (found.low < found.high ? ` +/-${decimal(halfWidth(found))}` : "");
}

export function signed(value: number): string {
  return `${value > 0 ? "+" : ""}${decimal(value)}`;
}

/** Formats figures with as many decimals as the number of runs can support. */
export class Figures {
  private readonly decimals: number;

  constructor(runs = 0) {
    this.decimals = runs < 1e6 ? 1 : runs < 1e8 ? 2 : 3;
  }

  /** A simulation cannot prove a rate of 0% or 100%, so such a rate is shown as a bound. */
  rate({ rate, low, high }: Estimate): string {
    if (low === high) return percent(rate);
    if (rate === 0) return `under ${bound(high)}`;
    return rate === 1 ? `over ${bound(low)}` : percent(rate, this.decimals);
  }

  interval({ low, high }: Interval): string {
    if (low === 0) return `up to ${bound(high)}`;
    if (high === 1) return `from ${bound(low)}`;
    return `${percent(low, this.decimals)} to ${percent(high, this.decimals)}`;
  }

  rateAndInterval(estimate: Estimate): string {
    const saysAll = estimate.low === estimate.high || Number.isInteger(estimate.rate);
    return saysAll ? this.rate(estimate) : `${this.rate(estimate)} (${this.interval(estimate)})`;
  }

  /** A rate or a mean, without its interval. */
  value({ kind }: Metric, found: MetricValue): string {
    return kind === "ending" ? this.rate({ ...found, rate: found.value }) : decimal(found.value);
  }

  valueAndInterval({ kind }: Metric, { value, low, high }: MetricValue): string {
    if (kind === "ending") return this.rateAndInterval({ rate: value, low, high });
    return low === high
      ? decimal(value)
      : `${decimal(value)} (${decimal(low)} to ${decimal(high)})`;
  }

  /** A difference of rates, in percentage points. */
  points(difference: number): string {
    if (difference === 0) return "0";
    return (difference > 0 ? "+" : "-") + percent(Math.abs(difference), this.decimals).slice(0, -1);
  }

  pointsInterval({ low, high }: Interval): string {
    return `${this.points(low)} to ${this.points(high)}`;
  }
}

export function simulatedMethod(
  { runs, seed, partial }: Omit<Provenance, "game">,
  each = "",
): string {
  return `${partial ? PARTIAL : ""}Simulated: ${counted(runs, "run")}${each}, seed ${seed}.`;
}

/** `each` says what the number of runs applies to, such as " for each value". */
export function methodOf(
  { method, runs = 0, seed = "", partial }: MethodProvenance,
  each: string,
): string {
  if (method === "exact") return `${partial ? PARTIAL : ""}${EXACT}`;
  return `${simulatedMethod({ runs, seed, partial }, each)} In brackets: the 95% interval.`;
}

export function ratePoint(label: string, { rate, low, high }: Estimate): ChartPoint {
  return { label, value: rate, low, high };
}

/** Shows enough decimals for two significant digits of the distance from 0% or 100%. */
function bound(rate: number): string {
  return percent(rate, Math.max(1, Math.ceil(-Math.log10(Math.min(rate, 1 - rate))) - 1));
}
