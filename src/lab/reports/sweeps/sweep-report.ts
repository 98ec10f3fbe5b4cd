import { capitalised } from "../../../text/words.js";
import type { Metric } from "../../metric.js";
import { sorted, type SweepResult } from "../../sweeping/sweep.js";
import { longerSide } from "../../statistics.js";
import { meanAndReach, methodOf, REACH, simulatedMethod } from "../figures.js";
import type { LabReport, Section } from "../report.js";
import { Grid } from "./grid-section.js";
import { listSection } from "./list-section.js";
import { labelOf, titleOf } from "./metrics.js";
import { RowOmissions } from "./omissions.js";
import { errorLines, expectationLines, idleWarnings } from "./sweep-notes.js";
import { sweepSheet } from "./sweep-sheet.js";
import {
  type CandidateRow,
  isValid,
  figureIn,
  endingMetrics,
  measureMetrics,
} from "../../sweeping/rows.js";

/** A larger grid is shown for one metric only. */
const SMALL_GRID = 400;
/** So many means with their intervals fit in 80 columns. */
const MEANS_ACROSS = 4;

export function sweepReport(sweep: SweepResult, title: string): LabReport {
  return {
    title,
    method: methodIn(sweep),
    warnings: idleWarnings(sweep),
    ...bodyOf(sweep),
    findings: [...errorLines(sweep), ...expectationLines(sweep)],
    sheet: sweepSheet(sorted(sweep)),
  };
}

function bodyOf(sweep: SweepResult): Pick<LabReport, "lead" | "sections"> {
  const omissions = new RowOmissions(sweep.rows);
  const tables = sweep.sort ? rankingSections(sweep, sweep.sort) : plainSections(sweep);
  return { lead: omissions.lines(), sections: [...tables, ...omissions.sections()] };
}

function methodIn(sweep: SweepResult): string {
  const { sort, method, paths, runs = 0, seed = "", partial } = sweep;
  if (paths.length === 1) return methodOf(sweep, " for each value");
  if (sort || method === "exact") return methodOf(sweep, " for each pair");
  return simulatedMethod({ runs, seed, partial }, " for each pair");
}

function plainSections(sweep: SweepResult): Section[] {
  if (sweep.paths.length > 1) return gridSections(sweep);
  const endings = listSection(`By ${sweep.paths.join()}`, sweep, endingMetrics(sweep.rows));
  return [endings, ...meanSections(sweep)];
}

/** Text has tables of means, and a page has a chart of each. */
function meanSections(sweep: SweepResult): Section[] {
  const measures = measureMetrics(sweep.rows);
  const each = measures.map((metric) => listSection(capitalised(titleOf(metric)), sweep, [metric]));
  return [...meansTables(sweep, measures, "Means"), ...each.map(onPageOnly)];
}

function meansTables(sweep: SweepResult, measures: readonly Metric[], title: string): Section[] {
  if (measures.length === 0) return [];
  const table = { ...meansTable(sweep, measures.slice(0, MEANS_ACROSS)), title };
  const more = meansTables(sweep, measures.slice(MEANS_ACROSS), "More means");
  return [more.length > 0 ? { ...table, note: undefined } : table, ...more];
}

function meansTable(
  { rows, method }: SweepResult,
  measures: readonly Metric[],
): Omit<Section, "title"> {
  const columns = ["value", ...measures.map(({ name }) => name)];
  const cells = rows.filter(isValid).map((row) => [labelOf(row), ...meanCells(row, measures)]);
  const note = method === "exact" ? undefined : REACH;
  return { note, columns, rows: cells, only: "text" };
}

function meanCells(row: CandidateRow, measures: readonly Metric[]): string[] {
  const means = measures.map((measure) => figureIn(row, measure));
  return means.map((found) => (found ? meanAndReach(found) : ""));
}

function rankingSections(sweep: SweepResult, sort: Metric): Section[] {
  const ranked = sorted(sweep);
  const title = `${sweep.paths.join(" and ")}, by ${titleOf(sort)}`;
  const bars = ranked.rows.map((row) => figureIn(row, sort)?.value ?? 0);
  const ranking = { ...listSection(title, ranked, [sort]), bars };
  if (sweep.paths.length === 1) return [ranking, allFigures(ranked)];
  return [new Grid(sweep, sort).section(sort), { ...ranking, chart: undefined }];
}

function allFigures(sweep: SweepResult): Section {
  const metrics = [...endingMetrics(sweep.rows), ...measureMetrics(sweep.rows)];
  return { ...listSection("Every figure", sweep, metrics), chart: undefined, only: "page" };
}

function gridSections(sweep: SweepResult): Section[] {
  const [first, ...others] = endingMetrics(sweep.rows);
  if (!first) return [];
  const grid = new Grid(sweep, first);
  const main = { ...grid.section(first), note: gridNote(sweep, first) };
  if (sweep.rows.length > SMALL_GRID) return [main];
  const endings = worthShowing(sweep, others).map((metric) => grid.section(metric));
  const means = measureMetrics(sweep.rows).map((metric) => grid.section(metric));
  return [main, ...endings, ...means.map(onPageOnly)];
}

/** If only two endings occurred, the second is 100% minus the first and needs no table. */
function worthShowing({ rows }: SweepResult, laterEndings: readonly Metric[]): Metric[] {
  const seen = laterEndings.filter((each) => rows.some((row) => figureIn(row, each)?.value));
  return seen.length > 1 ? seen : [];
}

function gridNote({ rows, method }: SweepResult, metric: Metric): string | undefined {
  if (method === "exact") return undefined;
  const widths = rows
    .flatMap((row) => figureIn(row, metric) ?? [])
    .map((at) => longerSide(at.value, at));
  const points = Number((100 * Math.max(0, ...widths)).toPrecision(2));
  return `Each 95% interval reaches at most ${points} points each way.`;
}

function onPageOnly(section: Section): Section {
  return { ...section, only: "page" };
}
