import { refuse } from "../engine/refusal.js";
import type { Odds } from "../engine/setup.js";
import { total } from "../engine/total.js";
import type { Tally } from "./counting/tally.js";
import { byName, mapValues } from "./lab.js";
import type { Experiment } from "./running/experiment.js";
import { type Estimate, exactly, type Interval, type MeanEstimate, NO_MEAN } from "./statistics.js";

/** A figure that can be expected, aimed at or sorted by: an ending's rate or a measure's mean. */
export interface Metric {
  readonly kind: "ending" | "measure";
  readonly name: string;
}

export interface MetricValue extends Interval {
  readonly value: number;
}

/** One scenario's figures, whether solved or simulated. */
export interface RatesAndMeans {
  readonly endings: Readonly<Record<string, Estimate>>;
  readonly measures?: Readonly<Record<string, MeanEstimate>>;
}

/** Undefined for a measure that no game had. An ending that the scenario lacks has a rate of 0. */
export function valueOf(
  { endings, measures }: RatesAndMeans,
  metric: Metric,
): MetricValue | undefined {
  if (metric.kind === "measure") return meanValue(measures?.[metric.name] ?? NO_MEAN);
  const { rate, low, high } = endings[metric.name] ?? exactly(0);
  return { value: rate, low, high };
}

function meanValue({ mean, low, high }: MeanEstimate): MetricValue | undefined {
  return mean === null ? undefined : { value: mean, low: low ?? mean, high: high ?? mean };
}

/** `needed` are the metrics that the caller cannot do without. */
export function simulatedFigures(
  experiment: Experiment,
  tally: Tally,
  needed: readonly Metric[],
): RatesAndMeans {
  needed.forEach((metric) => refuseIfNames(metric, tally));
  const endings = byName(experiment.endings, (name) => tally.rate(name));
  const measures = byName(experiment.measures, (name) => meanIn(experiment, tally, name));
  return { endings, measures };
}

function meanIn(experiment: Experiment, tally: Tally, measure: string): MeanEstimate | undefined {
  const summary = tally.summary(measure);
  return experiment.isLabel(measure) || summary.mean === null ? undefined : summary;
}

function refuseIfNames({ kind, name }: Metric, tally: Tally): void {
  if (kind === "measure" && tally.holdsNames(name)) refuseAsNames(name);
}

export function refuseAsNames(measure: string): never {
  refuse(`The measure ${measure} holds names, so it has no mean.`);
}

/** Undefined unless there are odds, and they give every metric that is needed. */
export function exactFigures(
  odds: Odds | undefined,
  needed: readonly Metric[],
): RatesAndMeans | undefined {
  const isGiven = ({ kind, name }: Metric): boolean => kind === "ending" || !!odds?.measures[name];
  return odds && needed.every(isGiven) ? figuresOfOdds(odds) : undefined;
}

function figuresOfOdds({ endings, measures }: Odds): RatesAndMeans {
  return { endings: mapValues(endings, exactly), measures: mapValues(measures, exactMean) };
}

function exactMean(chances: readonly number[]): MeanEstimate {
  if (chances.every((chance) => chance === 0)) return NO_MEAN;
  const sum = total([...chances.entries()], ([value, chance]) => value * chance);
  // The chances are rounded, and a mean of 3 must not miss a range that ends at 3.
  const mean = Number(sum.toPrecision(10));
  return { mean, low: mean, high: mean };
}
