import * as Plot from "@observablehq/plot";
import { decimal, shortPercent } from "../../figures.js";
import type { Chart, ChartPoint } from "../../report.js";
import { labelScale, rowLayout, seriesOf, shortened } from "./scales.js";

const ROW_HEIGHT = 24;
/** With more columns than this, the cells are too narrow to show a number. */
const MOST_WRITTEN_COLUMNS = 16;
/** The number of letters that fit across the chart. Longer headings are rotated. */
const ROOM = 60;
/** From this far up the scale, a cell needs white text. */
const DARK = 0.6;

/** The darker a cell, the higher its value. */
export function heat(chart: Chart): Plot.PlotOptions {
  const [least, most] = domainOf(chart);
  const darkFrom = least + DARK * (most - least);
  const color = { type: "linear", scheme: "blues", domain: [least, most] } as const;
  const { marginTop, x } = headings(chart);
  const { marginLeft, height } = rowLayout(chart, ROW_HEIGHT);
  const size = { marginLeft, marginTop, marginBottom: 0, height: marginTop + height };
  return { ...size, padding: 0.04, x, y: labelScale(chart), color, marks: marks(chart, darkFrom) };
}

function domainOf({ unit, points }: Chart): [number, number] {
  const values = points.map(({ value }) => value);
  return unit ? [Math.min(...values), Math.max(...values)] : [0, 1];
}

function headings({ seriesAxis, points }: Chart): { marginTop: number; x: Plot.ScaleOptions } {
  const domain = seriesOf(points);
  const longest = Math.max(...domain.map((heading) => shortened(heading).length));
  const isTurned = (longest + 1) * domain.length > ROOM;
  const scale = { label: seriesAxis, type: "band", axis: "top", tickFormat: shortened } as const;
  const x = { ...scale, domain, tickRotate: isTurned ? -90 : 0 };
  return { marginTop: isTurned ? 40 + 7 * longest : 45, x };
}

function marks({ points, unit }: Chart, darkFrom: number): Plot.Markish[] {
  const place = { x: "series", y: "label" };
  const cells = Plot.cell(points, { ...place, fill: "value" });
  if (seriesOf(points).length > MOST_WRITTEN_COLUMNS) return [cells];
  const text = (point: ChartPoint): string =>
    unit ? decimal(point.value) : shortPercent(point, 0);
  const fill = ({ value }: ChartPoint): string => (value > darkFrom ? "white" : "black");
  return [cells, Plot.text(points, { ...place, text, fill, fontSize: 12 })];
}
