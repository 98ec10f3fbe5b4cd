import * as Plot from "@observablehq/plot";
import type { Chart, ChartPoint } from "../../report.js";
import {
  INTERVALS,
  labelScale,
  rowLayout,
  seriesOf,
  seriesScale,
  uncertain,
  valueScale,
} from "./scales.js";

const INK = "#3b6ea5";
const PLACE = { y: "label", x: "value" };
/** Pixels. A tornado's row holds two bars, one above the other. */
const ROW = { single: 26, double: 36 };
/** A taller chart repeats its scale at the top. */
const MANY_ROWS = 25;
const AXIS_HEIGHT = 45;

/** Several series are stacked, and then only the first has an interval. */
export function bars(chart: Chart): Plot.PlotOptions {
  const { points } = chart;
  const series = seriesOf(points);
  const first = points.filter((point) => (point.series ?? "") === series[0]);
  const fill = ({ series = "" }: ChartPoint): string => series;
  const marks = [Plot.barX(points, { ...PLACE, fill, fillOpacity: 0.65 }), intervals(first)];
  return { ...rows(chart, ROW.single, marks), color: seriesScale(series) };
}

export function differences(chart: Chart): Plot.PlotOptions {
  const dots = Plot.dot(chart.points, { ...PLACE, fill: INK, r: 5 });
  return rows(chart, ROW.single, [dots, intervals(chart.points)]);
}

export function tornado(chart: Chart): Plot.PlotOptions {
  const series = seriesOf(chart.points).sort();
  const sides = series.map((name, at) =>
    tornadoSide(
      chart.points.filter((point) => point.series === name),
      at === 0 ? -6 : 6,
    ),
  );
  return { ...rows(chart, ROW.double, sides), color: { ...seriesScale(series), legend: true } };
}

function tornadoSide(points: readonly ChartPoint[], dy: number): Plot.Markish {
  const size = { insetTop: 10, insetBottom: 10, dy };
  const bars = Plot.barX(points, { ...PLACE, ...size, fill: "series", fillOpacity: 0.75 });
  return [bars, intervals(points, dy)];
}

function rows(chart: Chart, rowHeight: number, marks: Plot.Markish[]): Plot.PlotOptions {
  const { marginLeft, height } = rowLayout(chart, rowHeight);
  const axis = height > MANY_ROWS * rowHeight ? "both" : "bottom";
  const scales = { x: { ...valueScale(chart), axis }, y: labelScale(chart) } as const;
  const [marginTop, marginBottom] = [axis === "both" ? AXIS_HEIGHT : 10, AXIS_HEIGHT];
  const size = { marginLeft, marginTop, marginBottom, height: marginTop + height + marginBottom };
  return { ...size, ...scales, marks: [...marks, Plot.ruleX([0])] };
}

function intervals(points: readonly ChartPoint[], dy = 0): Plot.Markish {
  const ends = { y: "label", x1: "low", x2: "high", dy };
  return Plot.ruleY(uncertain(points), { ...ends, marker: "tick", ...INTERVALS });
}
