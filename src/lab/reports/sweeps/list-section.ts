import type { Metric } from "../../metric.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import { areQuantities } from "../../sweeping/variation.js";
import type { Chart, ChartPoint, Section } from "../report.js";
import { cellOf, labelOf, scaleOf, titleOf } from "./metrics.js";
import { RowOmissions } from "./omissions.js";
import { type CandidateRow, figureIn } from "../../sweeping/rows.js";

/** A line for each row of a sweep, and a column for each metric. */
export function listSection(title: string, sweep: SweepResult, metrics: Metric[]): Section {
  const columns = [...(sweep.paths.length > 1 ? sweep.paths : ["value"]), ...metrics.map(titleOf)];
  const rows = sweep.rows.map((row) => [
    ...row.values.map(String),
    ...metrics.map((metric) => cellOf(row, metric, sweep.runs)),
  ]);
  const section = { title, columns, rows, chart: chartOf(sweep, metrics) };
  return new RowOmissions(sweep.rows).countedIn(section);
}

function chartOf({ paths, rows }: SweepResult, metrics: readonly Metric[]): Chart {
  const [first, second] = metrics;
  const scale = first && !second ? scaleOf(first) : { valueAxis: "share of games" };
  const points = rows.flatMap((row) => metrics.flatMap((metric) => pointsOf(row, metric)));
  const kind = areQuantities(rows.map(labelOf)) ? "curves" : "bars";
  return { kind, labelAxis: paths.join(", "), ...scale, points };
}

function pointsOf(row: CandidateRow, metric: Metric): ChartPoint[] {
  const found = figureIn(row, metric);
  return found ? [{ label: labelOf(row), series: metric.name, ...found }] : [];
}
