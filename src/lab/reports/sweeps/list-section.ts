import type { Metric } from "../../metric.js";
import type { CandidateRow } from "../../sweeping/candidate.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import type { Chart, ChartPoint, Section } from "../report.js";
import { cellOf, figureIn, labelOf, scaleOf, titleOf } from "./metrics.js";
import { RowOmissions } from "./omissions.js";

const QUANTITY = /^[+-]?[\d.]+%?$/;

/** A line for each row of a sweep, and a column for each metric. */
export function listSection(title: string, sweep: SweepResult, metrics: Metric[]): Section {
  const columns = [...(sweep.paths.length > 1 ? sweep.paths : ["value"]), ...metrics.map(titleOf)];
  const rows = sweep.rows.map((row) => cellsOf(row, metrics, sweep.runs));
  const section = { title, columns, rows, chart: chartOf(sweep, metrics) };
  return new RowOmissions(sweep.rows).countedIn(section);
}

function cellsOf(row: CandidateRow, metrics: readonly Metric[], runs?: number): string[] {
  return [...row.values.map(String), ...metrics.map((metric) => cellOf(row, metric, runs))];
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
