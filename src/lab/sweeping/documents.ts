import { omissionField } from "../../text/omissions.js";
import type { MethodProvenance } from "../lab.js";
import { type CheckedRange, checkedRange } from "../expectation.js";
import { valueOf } from "../metric.js";
import type { Interval } from "../statistics.js";
import { sorted, type SweepResult } from "./sweep.js";
import { highestFirst, type LineMean, meansAlong } from "./means.js";
import type { TuningResult } from "./tune.js";
import type { SweepValue } from "./variation.js";
import { type CandidateRow, type RowFigures, firstEnding } from "./rows.js";

export interface SweepRow extends RowFigures {
  readonly value: SweepValue;
}

export interface GridRow extends RowFigures {
  readonly values: readonly SweepValue[];
}

interface SweepBase extends MethodProvenance {
  /** The paths whose values all gave the very same results, if there are any. */
  readonly noEffect?: readonly string[];
  readonly skipped?: SweepResult["skipped"];
  /** With `expect`: whether every row held, and each expectation on each row. */
  readonly ok?: boolean;
  readonly expectations?: readonly CheckedRange[];
}

/** A sweep of one path. */
export interface Sweep extends SweepBase {
  readonly path: string;
  readonly rows: readonly SweepRow[];
}

interface GridDocument extends SweepBase {
  readonly paths: readonly string[];
  readonly rows: readonly GridRow[];
}

/** A sweep of two paths, with the mean of each row and each column. */
export interface GridSweep extends GridDocument {
  /** What was sorted by, or else the first ending. */
  readonly meansOf: string;
  /** For each path, its values from the highest mean down. */
  readonly means: Readonly<Record<string, readonly LineMean[]>>;
}

/** It has `ending` and `rate`, or else `measure` and `mean`. The interval is of that figure. */
interface BestFigure extends Interval, Pick<RowFigures, "endings" | "measures" | "leftOut"> {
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
  /** The few values that come closest to the target, best first. */
  readonly best: readonly SweepRow[];
}

export interface GridTuning extends GridDocument, BestFigure {
  readonly values: readonly SweepValue[];
  /** The few pairs that come closest to the target, best first. */
  readonly best: readonly GridRow[];
}

export function sweepDocument(result: SweepResult): Sweep | GridSweep {
  if (result.paths.length === 1) return { ...lineDocument(sorted(result)), ...verdictOf(result) };
  return { ...gridDocument(sorted(result)), ...meansIn(result), ...verdictOf(result) };
}

function meansIn(result: SweepResult): Pick<GridSweep, "meansOf" | "means"> {
  const { paths, rows, sort } = result;
  const metric = sort ?? firstEnding(rows);
  const means = paths.map(
    (path, at) => [path, highestFirst(meansAlong(result, at, metric))] as const,
  );
  return { meansOf: metric.name, means: Object.fromEntries(means) };
}

function verdictOf({ results, partial }: SweepResult): Pick<SweepBase, "ok" | "expectations"> {
  if (!results) return {};
  return { ok: !partial && results.every(({ ok }) => ok), expectations: results.map(checkedRange) };
}

export function tuningDocument(tuning: TuningResult): Tuning | GridTuning {
  const { paths, best } = tuning;
  const figure = bestFigure(tuning);
  return paths.length === 1
    ? { ...lineDocument(tuning), value: onlyValue(best[0]), ...figure, best: best.map(lineRow) }
    : { ...gridDocument(tuning), values: best[0].values, ...figure, best: best.map(gridRow) };
}

function lineDocument(result: SweepResult): Sweep {
  return { ...baseOf(result), path: result.paths.join(), rows: result.rows.map(lineRow) };
}

function gridDocument(result: SweepResult): GridDocument {
  return { ...baseOf(result), paths: result.paths, rows: result.rows.map(gridRow) };
}

function baseOf({ game, seed, runs, partial, method, noEffect, skipped }: SweepResult): SweepBase {
  const played = method === "simulated" && { seed, runs };
  const notes = { ...(noEffect[0] && { noEffect }), ...(skipped?.[0] && { skipped }) };
  return { game, ...played, ...(partial && { partial }), method, ...notes };
}

function lineRow(row: CandidateRow): SweepRow {
  return { value: onlyValue(row), ...figuresOf(row) };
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

function bestFigure({ target, best: [row] }: TuningResult): BestFigure {
  const { kind, name } = target.metric;
  const { value, low, high } = valueOf(row, target.metric) ?? { value: NaN, low: NaN, high: NaN };
  const figure = kind === "ending" ? { ending: name, rate: value } : { measure: name, mean: value };
  const aim = { target: target.wanted, near: target.isNear(row) };
  const { endings, measures, leftOut } = row;
  return { ...figure, low, high, ...aim, endings, measures, ...omissionField(leftOut) };
}
