import { total } from "../../../engine/total.js";
import type { Metric } from "../../metric.js";
import { type CandidateRow, isValid } from "../../sweeping/candidate.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import type { Chart, ChartPoint, Section } from "../report.js";
import { cellOf, figureIn, labelOf, scaleOf, titleOf } from "./metrics.js";

const QUANTITY = /^[+-]?[\d.]+%?$/;

/** A line for each row of a sweep, and a column for each metric. */
export function listSection(title: string, sweep: SweepResult, metrics: Metric[]): Section {
  const columns = [...(sweep.paths.length > 1 ? sweep.paths : ["value"]), ...metrics.map(titleOf)];
  const rows = sweep.rows.map((row) => cellsOf(row, metrics, sweep.runs));
  return withOmissions({ title, columns, rows, chart: chartOf(sweep, metrics) }, sweep.rows);
}

function cellsOf(row: CandidateRow, metrics: readonly Metric[], runs?: number): string[] {
  return [...row.values.map(String), ...metrics.map((metric) => cellOf(row, metric, runs))];
}

/** Where the rows differ in what they leave out, each says how much. */
function withOmissions(section: Section, rows: readonly CandidateRow[]): Section {
  if (!omissionsVary(rows)) return section;
  const cells = section.rows.map((row, at) => [...row, String(omissionCount(rows[at]) || "")]);
  const note = "Not played: how many abilities are left out. --json, --csv and --html name them.";
  return { ...section, columns: [...section.columns, "not played"], rows: cells, note };
}

export function omissionsVary(rows: readonly CandidateRow[]): boolean {
  return new Set(rows.filter(isValid).map(({ leftOut }) => JSON.stringify(leftOut))).size > 1;
}

function omissionCount(row?: CandidateRow): number {
  return total(row?.leftOut ?? [], ({ leftOut }) => leftOut.length);
}

function chartOf({ paths, rows }: SweepResult, metrics: readonly Metric[]): Chart {
  const [first, second] = metrics;
  const scale = first && !second ? scaleOf(first) : { valueAxis: "share of games" };
  const points = rows.flatMap((row) => metrics.flatMap((metric) => pointsOf(row, metric)));
  const kind = isOrderedQuantity(rows) ? "curves" : "bars";
  return { kind, labelAxis: paths.join(", "), ...scale, points };
}

function pointsOf(row: CandidateRow, metric: Metric): ChartPoint[] {
  const found = figureIn(row, metric);
  return found ? [{ label: labelOf(row), series: metric.name, ...found }] : [];
}

/** A line between two values means something only if they are numbers in order. */
function isOrderedQuantity(rows: readonly CandidateRow[]): boolean {
  const labels = rows.map(labelOf);
  const sizes = labels.map(Number.parseFloat);
  const rises = sizes.every((size, at) => size > (sizes[at - 1] ?? -Infinity));
  return labels.length > 1 && rises && labels.every((label) => QUANTITY.test(label));
}
