import { omissionField } from "../../text/omissions.js";
import type { MethodProvenance } from "../lab.js";
import { type Metric, valueOf } from "../metric.js";
import type { Interval } from "../statistics.js";
import type { CandidateRow, RowFigures } from "./candidate.js";
import { sortedBy, type SweepResult } from "./sweep.js";
import type { TuningResult } from "./tune.js";
import type { SweepValue } from "./variation.js";

export interface SweepRow extends RowFigures {
  readonly value: SweepValue;
}

export interface GridRow extends RowFigures {
  readonly values: readonly SweepValue[];
}

interface SweepBase extends MethodProvenance {
  /** The paths whose values all gave the very same results, if there are any. */
  readonly noEffect?: readonly string[];
}

/** A sweep of one path. */
export interface Sweep extends SweepBase {
  readonly path: string;
  readonly rows: readonly SweepRow[];
}

/** A sweep of two paths. */
export interface GridSweep extends SweepBase {
  readonly paths: readonly string[];
  readonly rows: readonly GridRow[];
}

/** It has `ending` and `rate`, or else `measure` and `mean`. The interval is of that figure. */
interface BestFigure extends Interval, Pick<RowFigures, "measures" | "leftOut"> {
  readonly ending?: string;
  readonly rate?: number;
  readonly measure?: string;
  readonly mean?: number;
  readonly target: number;
  /** Within five points of a rate, or 5% of a mean. */
  readonly near: boolean;
}

export interface Tuning extends Sweep, BestFigure {
  readonly value: SweepValue;
}

export interface GridTuning extends GridSweep, BestFigure {
  readonly values: readonly SweepValue[];
  /** The few pairs that come closest to the target, best first. */
  readonly best: readonly GridRow[];
}

export function sweepDocument(unsorted: SweepResult, sort?: Metric): Sweep | GridSweep {
  const result = sortedBy(unsorted, sort);
  return result.paths.length > 1 ? gridDocument(result) : lineDocument(result);
}

export function tuningDocument({ target, best, ...swept }: TuningResult): Tuning | GridTuning {
  const figure = bestFigure({ target, best });
  if (swept.paths.length === 1)
    return { ...lineDocument(swept), value: onlyValue(best[0]), ...figure };
  return { ...gridDocument(swept), values: best[0].values, ...figure, best: best.map(gridRow) };
}

function lineDocument(result: SweepResult): Sweep {
  const rows = result.rows.map((row) => ({ value: onlyValue(row), ...figuresOf(row) }));
  return { ...baseOf(result), path: result.paths.join(), rows };
}

function gridDocument(result: SweepResult): GridSweep {
  return { ...baseOf(result), paths: result.paths, rows: result.rows.map(gridRow) };
}

function baseOf({ game, seed, runs, partial, method, noEffect }: SweepResult): SweepBase {
  const played = method === "simulated" && { seed, runs };
  return { game, ...played, ...(partial && { partial }), method, ...(noEffect[0] && { noEffect }) };
}

function gridRow(row: CandidateRow): GridRow {
  return { values: row.values, ...figuresOf(row) };
}

function onlyValue({ values: [value = ""] }: CandidateRow): SweepValue {
  return value;
}

function figuresOf({ endings, measures, error, runs, leftOut }: CandidateRow): RowFigures {
  if (error !== undefined) return { endings, error };
  return { endings, measures, ...(runs && { runs }), ...omissionField(leftOut) };
}

function bestFigure({ target, best: [row] }: Pick<TuningResult, "target" | "best">): BestFigure {
  const { kind, name } = target.metric;
  const { value, low, high } = valueOf(row, target.metric) ?? { value: NaN, low: NaN, high: NaN };
  const figure = kind === "ending" ? { ending: name, rate: value } : { measure: name, mean: value };
  const aim = { target: target.wanted, near: target.isNear(row) };
  return { ...figure, low, high, ...aim, measures: row.measures, ...omissionField(row.leftOut) };
}
