import type { ScaleOptions } from "@observablehq/plot";
import type { Chart, ChartPoint } from "../../report.js";

/** Okabe and Ito's colours, which the colour-blind can tell apart. */
const COLOURS = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#e69f00",
  "#56b4e9",
  "#f0e442",
  "#555555",
];
const LONGEST_LABEL = 36;
const LETTER_WIDTH = 7.2;

export const INTERVALS = { strokeWidth: 1.5, ariaDescription: "95% intervals" };

export function valueScale({ kind, valueAxis, unit }: Chart): ScaleOptions {
  const isChange = kind === "differences" || kind === "tornado";
  const label = unit ? valueAxis : `${valueAxis} (${isChange ? "percentage points" : "%"})`;
  return { label, percent: !unit, grid: true, nice: true, labelArrow: false };
}

/** A row for every label, in the order of the points. */
export function labelScale({ labelAxis, points }: Chart): ScaleOptions {
  return { label: labelAxis, domain: labelsOf(points), tickFormat: shortened, type: "band" };
}

/** A colour of its own for each series, however many there are. */
export function seriesScale(series: readonly string[]): ScaleOptions {
  const range = series.length <= COLOURS.length ? COLOURS : series.map(hueOf);
  return { legend: series.length > 1, domain: series, range };
}

/** Room for the labels, and the height of their rows without the margins. */
export function rowLayout(
  { points }: Chart,
  rowHeight: number,
): { marginLeft: number; height: number } {
  const labels = labelsOf(points);
  const longest = Math.max(...labels.map((label) => shortened(label).length));
  return { marginLeft: 45 + LETTER_WIDTH * longest, height: rowHeight * labels.length };
}

function labelsOf(points: readonly ChartPoint[]): string[] {
  return [...new Set(points.map(({ label }) => label))];
}

export function seriesOf(points: readonly ChartPoint[]): string[] {
  return [...new Set(points.map(({ series = "" }) => series))];
}

export function uncertain(points: readonly ChartPoint[]): ChartPoint[] {
  return points.filter(({ low, high }) => low < high);
}

export function shortened(label: string): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

/** Neighbouring series also differ in lightness. */
function hueOf(_: string, at: number, all: readonly string[]): string {
  return `hsl(${Math.round((360 * at) / all.length)}, 65%, ${at % 2 ? 62 : 38}%)`;
}
