import { heading, type Line, result } from "../../engine/narration.js";
import type { Tuning } from "../tune.js";
import { Figures } from "./figures.js";
import type { Report } from "./report.js";
import { sweepReport } from "./sweep-report.js";

/** The rows around the best value; the chart and the sheet keep them all. */
const NEIGHBOURS = 4;

export function tuningReport(tuning: Tuning, title: string): Report {
  const report = sweepReport(tuning, title, [tuning.ending]);
  const best = tuning.rows.findIndex(({ value }) => value === tuning.value);
  const focus = [Math.max(0, best - NEIGHBOURS), best + NEIGHBOURS + 1] as const;
  const sections = report.sections.map((section) => ({ ...section, focus }));
  const findings = [...report.findings, heading("Best value"), ...verdict(tuning)];
  return { ...report, sections, findings, sheet: withBestMarked(report.sheet, best) };
}

function withBestMarked([header = [], ...rows]: Report["sheet"], best: number): Report["sheet"] {
  return [[...header, "best"], ...rows.map((row, at) => [...row, at === best ? "yes" : null])];
}

function verdict(tuning: Tuning): Line[] {
  const { path, value, ending, near } = tuning;
  const target = `${Number((tuning.target * 100).toFixed(6))}%`;
  const found = `${path}=${value} gives ${ending} ${new Figures(tuning.runs).rateAndInterval(tuning)}`;
  if (near) return [result(`${found}, the closest to ${target}.`, { mood: "good" })];
  const warning = `No value in the range comes within 5 points of ${target}.`;
  return [result(warning, { mood: "bad" }), result(`The closest: ${found}.`)];
}
