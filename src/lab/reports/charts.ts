import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { sanitize } from "../../text/words.js";
import type { Chart, Point } from "./report.js";

const INK = "#3b6ea5";
/** Okabe and Ito's colours, which the colour-blind can tell apart. */
const SERIES = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
const LONGEST_LABEL = 28;
const MOST_TICKS = 12;
const INTERVAL = { strokeWidth: 1.5, ariaDescription: "95% intervals" };
const BY_LABEL = { y: "label" };

/** A chart as static SVG, with its legend. It needs no script in the browser. */
export function chartMarkup(chart: Chart, description: string): string {
  const { document } = parseHTML("<html></html>") as { document: never };
  const points = chart.points.map((point) => ({ ...point, label: sanitize(point.label) }));
  const options = (chart.kind === "curves" ? curves : rows)({ ...chart, points });
  const frame = { document, width: 720, ariaLabel: description, style: { fontSize: "13px" } };
  return (Plot.plot({ ...frame, ...options }) as { outerHTML: string }).outerHTML;
}

function rows({ kind, labelAxis, rateAxis, points }: Chart): Plot.PlotOptions {
  const labels = points.map(({ label }) => label);
  const y = { label: labelAxis, domain: labels, tickFormat: shortened, type: "band" } as const;
  const longest = Math.max(...labels.map((label) => shortened(label).length));
  const size = { marginLeft: 45 + 8 * longest, marginBottom: 45, height: 70 + 28 * points.length };
  const marks = [kind === "bars" ? bars(points) : dots(points), intervals(points), Plot.ruleX([0])];
  return { ...size, x: rateScale(rateAxis), y, marks };
}

function bars(points: readonly Point[]): Plot.Markish {
  return Plot.barX(points, { ...BY_LABEL, x: "rate", fill: INK, fillOpacity: 0.6 });
}

function dots(points: readonly Point[]): Plot.Markish {
  return Plot.dot(points, { ...BY_LABEL, x: "rate", fill: INK, r: 5 });
}

function intervals(points: readonly Point[]): Plot.Markish {
  const uncertain = points.filter(({ low, high }) => low < high);
  return Plot.ruleY(uncertain, { ...BY_LABEL, x1: "low", x2: "high", marker: "tick", ...INTERVAL });
}

function curves({ labelAxis, rateAxis, points }: Chart): Plot.PlotOptions {
  const endings = new Set(points.map(({ series }) => series));
  const color = { legend: true, domain: endings, range: SERIES };
  const scales = { x: valueScale(labelAxis, points), y: rateScale(rateAxis), color };
  return { marginLeft: 55, marginBottom: 45, marginTop: 30, ...scales, marks: curveMarks(points) };
}

function curveMarks(points: readonly Point[]): Plot.Markish[] {
  const along = { x: "label", stroke: "series" };
  return [
    Plot.ruleY([0]),
    Plot.line(points, { ...along, y: "rate" }),
    Plot.ruleX(points, { ...along, y1: "low", y2: "high", ...INTERVAL }),
    Plot.dot(points, { ...along, y: "rate", fill: "series", r: 2 }),
  ];
}

function valueScale(label: string, points: readonly Point[]): Plot.ScaleOptions {
  const domain = [...new Set(points.map((point) => point.label))];
  const every = Math.ceil(domain.length / MOST_TICKS);
  const ticks = domain.filter((_, at) => at % every === 0);
  return { label, type: "point", domain, ticks, tickFormat: shortened };
}

function rateScale(label: string): Plot.ScaleOptions {
  return { label: `${label} (%)`, percent: true, grid: true, nice: true, labelArrow: false };
}

function shortened(label: string): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}
