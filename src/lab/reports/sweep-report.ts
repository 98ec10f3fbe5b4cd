import { type Line, result } from "../../engine/narration.js";
import type { Row, Sweep } from "../sweep.js";
import { EXACT, Figures, PARTIAL, simulatedMethod } from "./figures.js";
import type { Cell, Point, Report, Section } from "./report.js";

/** `shown` narrows the table and the chart to some of the endings. */
export function sweepReport(sweep: Sweep, title: string, shown = endingsOf(sweep)): Report {
  const findings = sweep.rows.flatMap(errorLine);
  const sections = [section(sweep, shown)];
  return { title, method: methodOf(sweep), sections, findings, sheet: sheetOf(sweep) };
}

function endingsOf({ rows }: Sweep): string[] {
  return [...new Set(rows.flatMap(({ endings }) => Object.keys(endings)))];
}

function methodOf({ method, runs = 0, seed = "", partial }: Sweep): string {
  if (method === "exact") return `${partial ? PARTIAL : ""}${EXACT}`;
  const how = simulatedMethod({ runs, seed, partial }, " for each value");
  return `${how} In brackets: the 95% interval.`;
}

function section({ path, rows, runs }: Sweep, endings: readonly string[]): Section {
  const points = rows.flatMap((row) => pointsOf(row, endings));
  const chart = { kind: "curves", labelAxis: path, rateAxis: "share of games", points } as const;
  const cells = rows.map((row) => [String(row.value), ...cellsOf(row, endings, new Figures(runs))]);
  return { title: `By ${path}`, columns: ["value", ...endings], rows: cells, chart };
}

function cellsOf({ endings, error }: Row, shown: readonly string[], figures: Figures): string[] {
  const absent = error === undefined ? "" : "invalid";
  return shown.map((name) => (endings[name] ? figures.rateAndInterval(endings[name]) : absent));
}

function pointsOf({ value, endings }: Row, shown: readonly string[]): Point[] {
  const entries = Object.entries(endings).filter(([ending]) => shown.includes(ending));
  return entries.map(([series, estimate]) => ({ label: String(value), series, ...estimate }));
}

function errorLine({ value, error }: Row): Line[] {
  return error === undefined ? [] : [result(`${value} is invalid: ${error}`)];
}

function sheetOf(sweep: Sweep): Cell[][] {
  const { path, method, runs = null, seed = null } = sweep;
  const endings = endingsOf(sweep);
  const titles = endings.flatMap((ending) => [ending, `${ending} low`, `${ending} high`]);
  const rows = sweep.rows.map((row) => [...sheetRow(row, endings), method, runs, seed]);
  return [[path, ...titles, "error", "method", "runs", "seed"], ...rows];
}

function sheetRow({ value, endings, error }: Row, all: readonly string[]): Cell[] {
  const figures = all.map((ending) => endings[ending] ?? { rate: null, low: null, high: null });
  return [value, ...figures.flatMap(({ rate, low, high }) => [rate, low, high]), error ?? null];
}
