import { heading, type Line, result } from "../../engine/narration.js";
import { type Comparison, type Difference, isReal } from "../compare.js";
import { wilson } from "../statistics.js";
import { Figures, simulatedMethod } from "./figures.js";
import type { Cell, Report, Section } from "./report.js";

const COLUMNS = ["ending", "A", "B", "B minus A", "95% interval"];
const CHART = { kind: "differences", labelAxis: "ending", rateAxis: "B minus A" } as const;
const FIGURES = ["a", "b", "difference", "low", "high"] as const;

export function comparisonReport(comparison: Comparison, title: string): Report {
  const method = `${simulatedMethod(comparison, " of each")} Differences are in percentage points.`;
  const findings = [heading("Is it real?"), ...Object.entries(comparison.endings).map(verdict)];
  return { title, method, sections: [section(comparison)], findings, sheet: sheetOf(comparison) };
}

function section({ endings, runs }: Comparison): Section {
  const entries = Object.entries(endings);
  const rows = entries.map(([ending, difference]) => [ending, ...cellsOf(difference, runs)]);
  const points = entries.map(([label, found]) => ({ ...found, label, rate: found.difference }));
  return { title: "Endings", columns: COLUMNS, rows, chart: { ...CHART, points } };
}

function cellsOf({ a, b, difference, low, high }: Difference, runs: number): string[] {
  const figures = new Figures(runs);
  const rates = [a, b].map((rate) => figures.rate(wilson(Math.round(rate * runs), runs)));
  const interval = `${figures.points(low)} to ${figures.points(high)}`;
  return [...rates, figures.points(difference), interval];
}

function verdict([ending, found]: [string, Difference]): Line {
  if (found.low === found.high) return result(`${ending}: the same, as the scenarios are.`);
  if (!isReal(found)) return result(`${ending}: too close to tell.`);
  return result(`${ending}: really ${found.difference > 0 ? "more" : "less"} likely in B.`);
}

function sheetOf({ endings, runs, seed }: Comparison): Cell[][] {
  const figuresOf = (found: Difference): number[] => FIGURES.map((name) => found[name]);
  const rows = Object.entries(endings).map(([name, its]) => [name, ...figuresOf(its), runs, seed]);
  return [["ending", ...FIGURES, "runs", "seed"], ...rows];
}
