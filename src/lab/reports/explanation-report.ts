import type { FigureColumn, FigureRow, FigureTable } from "../../engine/explanation.js";
import { heading, type Line, result } from "../../engine/narration.js";
import { grouped } from "../../text/words.js";
import { amount, type Explained } from "../explain/explain.js";
import { exactly } from "../statistics.js";
import { percent, ratePoint, simulatedMethod } from "./figures.js";
import type { Cell, Chart, LabReport, Section } from "./report.js";
import { type EndingContext, endingSection } from "./simulation-report.js";

export function explanationReport(found: Explained, context: EndingContext): LabReport {
  const { verdict, document, tables } = found;
  const endings = { ...endingSection(document, context), only: verdict && ("text" as const) };
  const sections = [endings, ...tables.map((table) => sectionOf(table, verdict !== undefined))];
  const [{ title }, method, lead] = [context, simulatedMethod(document), leadOf(found)];
  const findings = examples(found, context);
  return { title, method, verdict, lead, sections, findings, sheet: sheetOf(found) };
}

function leadOf({ summary, advice = [] }: Explained): Line[] {
  const points = advice.map((point) => result(point));
  const opening = summary.length > 0 ? [result(summary.join(" "))] : [];
  return points.length > 0 ? [...opening, heading("What to watch for"), ...points] : opening;
}

function sectionOf(table: FigureTable, isHandout: boolean): Section {
  const columns = table.columns.map(({ title }) => title);
  const rows = table.rows.map((row) => table.columns.map((column) => cellOf(row, column)));
  const only = isHandout && table.isDetail ? "text" : undefined;
  return { title: table.title, note: table.note, columns, rows, chart: chartOf(table), only };
}

function cellOf(row: FigureRow, { key, kind }: FigureColumn): string {
  const value = row[key] ?? "none";
  if (typeof value === "string") return value;
  if (kind === "share") return percent(value);
  return kind === "mean" ? amount(value) : grouped(value);
}

function chartOf({ columns, rows, charted }: FigureTable): Chart | undefined {
  const [labels, values] = [columns[0], columns.find(({ key }) => key === charted)];
  if (!labels || !values) return undefined;
  const points = rows.map((row) =>
    ratePoint(cellOf(row, labels), exactly(Number(row[values.key]))),
  );
  const unit = values.kind === "share" ? undefined : "number";
  return { kind: "bars", labelAxis: labels.title, valueAxis: values.title, unit, points };
}

function examples(found: Explained, { example }: EndingContext): Line[] {
  const lines = found.examples.map(({ title, run }) =>
    result(`${title}:`, { command: [...example, String(run)] }),
  );
  return lines.length > 0 ? [heading("To watch"), ...lines] : [];
}

/** One row for each row of every table, under all of their columns together. */
function sheetOf({ document, tables }: Explained): Cell[][] {
  const { runs, seed } = document;
  const own = tables.flatMap(({ columns }) => columns.map(({ key }) => key));
  const keys = [...new Set(["table", "name", ...own, "rate", "low", "high"])];
  const endings = Object.entries(document.endings).map(([name, its]) => ({ name, ...its }));
  const rows = [...tables, { title: "endings", columns: [], rows: endings }].flatMap(sheetRows);
  const cells = rows.map((row) => [...keys.map((key) => row[key] ?? null), runs, seed]);
  return [[...keys, "runs", "seed"], ...cells];
}

function sheetRows({ title, rows, minorRows = [] }: FigureTable): FigureRow[] {
  return [...rows, ...minorRows].map((row) => ({ table: title.toLowerCase(), ...row }));
}
