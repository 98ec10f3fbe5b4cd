import { type Metric, type MetricValue, valueOf } from "../../metric.js";
import { type CandidateRow, isValid } from "../../sweeping/candidate.js";
import { Figures } from "../figures.js";
import type { Chart } from "../report.js";

/** Every ending that any row lists. */
export function endingsIn(rows: readonly CandidateRow[]): string[] {
  return [...new Set(rows.flatMap(({ endings }) => Object.keys(endings)))];
}

export function measuresIn(rows: readonly CandidateRow[]): string[] {
  return [...new Set(rows.flatMap(({ measures = {} }) => Object.keys(measures)))];
}

/** The endings that at least one row can have. */
export function endingMetrics(rows: readonly CandidateRow[]): Metric[] {
  const canHave = (row: CandidateRow, name: string): boolean =>
    row.possibleEndings.includes(name) || (row.endings[name]?.rate ?? 0) > 0;
  const possible = endingsIn(rows).filter((name) => rows.some((row) => canHave(row, name)));
  return possible.map((name) => ({ kind: "ending", name }));
}

export function measureMetrics(rows: readonly CandidateRow[]): Metric[] {
  return measuresIn(rows).map((name) => ({ kind: "measure", name }));
}

/** Also undefined if the row is invalid. */
export function figureIn(row: CandidateRow, metric: Metric): MetricValue | undefined {
  return isValid(row) ? valueOf(row, metric) : undefined;
}

/** `runs` are those of the whole sweep, and `style` says whether the interval is shown. */
export function cellOf(
  row: CandidateRow,
  metric: Metric,
  runs: number | undefined,
  style: "value" | "valueAndInterval" = "valueAndInterval",
): string {
  const found = figureIn(row, metric);
  if (found) return new Figures(row.runs ?? runs)[style](metric, found);
  return isValid(row) ? "" : "invalid";
}

export function labelOf({ values }: CandidateRow): string {
  return values.join(", ");
}

export function titleOf({ kind, name }: Metric): string {
  return kind === "ending" ? name : `mean ${name}`;
}

export function scaleOf(metric: Metric): Pick<Chart, "valueAxis" | "unit"> {
  return { valueAxis: titleOf(metric), unit: metric.kind === "measure" ? "number" : undefined };
}
