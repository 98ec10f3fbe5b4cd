import * as Plot from "@observablehq/plot";
import type { Chart, ChartPoint } from "../../report.js";
import { INTERVALS, seriesOf, seriesScale, uncertain, valueScale } from "./scales.js";

/** The labels are numbers or percentages, in rising order. */
export function curves(chart: Chart): Plot.PlotOptions {
  const color = seriesScale(seriesOf(chart.points));
  const scales = { x: quantityScale(chart), y: valueScale(chart), color };
  return { marginLeft: 55, marginBottom: 45, marginTop: 30, ...scales, marks: marks(chart.points) };
}

function marks(points: readonly ChartPoint[]): Plot.Markish[] {
  const along = { x: quantityOf, stroke: "series" };
  return [
    Plot.ruleY([0]),
    Plot.line(points, { ...along, y: "value" }),
    Plot.ruleX(uncertain(points), { ...along, y1: "low", y2: "high", ...INTERVALS }),
    Plot.dot(points, { ...along, y: "value", fill: "series", r: 2 }),
  ];
}

/** Whole values get no ticks between them. */
function quantityScale({ labelAxis, points }: Chart): Plot.ScaleOptions {
  const areWhole = points.map(quantityOf).every(Number.isInteger);
  const sign = points.some(({ label }) => label.endsWith("%")) ? "%" : "";
  const tickFormat = (at: number): string => (areWhole && !Number.isInteger(at) ? "" : at + sign);
  return { label: labelAxis, labelArrow: false, inset: 12, tickFormat };
}

function quantityOf({ label }: ChartPoint): number {
  return Number.parseFloat(label);
}
