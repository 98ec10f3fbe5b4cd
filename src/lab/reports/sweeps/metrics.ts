import type { Metric } from "../../metric.js";
import { Figures } from "../figures.js";
import type { Chart } from "../report.js";
import { type CandidateRow, isValid, figureIn } from "../../sweeping/rows.js";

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
