import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { sanitize } from "../../../../text/words.js";
import type { Chart, ChartPoint } from "../../report.js";
import { curves } from "./curves.js";
import { heat } from "./heat.js";
import { bars, differences, tornado } from "./rows.js";

const KINDS = { bars, differences, tornado, curves, heat };

/** A chart as static SVG, with its legend. It needs no script in the browser. */
export function chartMarkup(chart: Chart, description: string): string {
  const { document } = parseHTML("<html></html>") as { document: never };
  const options = KINDS[chart.kind]({ ...chart, points: chart.points.map(sanitized) });
  const frame = { document, width: 720, ariaLabel: description, style: { fontSize: "13px" } };
  return (Plot.plot({ ...frame, ...options }) as { outerHTML: string }).outerHTML;
}

function sanitized(point: ChartPoint): ChartPoint {
  return { ...point, label: sanitize(point.label), series: sanitize(point.series ?? "") };
}
