import { heading, type Line, result } from "../../../engine/narration.js";
import { counted, grouped } from "../../../text/words.js";
import { BEST_FEW, FIRST_RUNS, NARROWING_RUNS } from "../../sweeping/staged-search.js";
import type { TuningTarget } from "../../sweeping/target.js";
import type { TuningResult } from "../../sweeping/tune.js";
import { areQuantities, assignmentsOf } from "../../sweeping/variation.js";
import { methodOf } from "../figures.js";
import type { Metric } from "../../metric.js";
import type { LabReport, Section } from "../report.js";
import { Grid } from "./grid-section.js";
import { listSection } from "./list-section.js";
import { cellOf, labelOf, titleOf } from "./metrics.js";
import { RowOmissions } from "./omissions.js";
import { errorLines, idleWarnings } from "./sweep-notes.js";
import { sweepSheet } from "./sweep-sheet.js";
import { isValid, endingMetrics, measureMetrics } from "../../sweeping/rows.js";

/** The rows around the best value; the chart and the sheet keep them all. */
const NEIGHBOURS = 4;
const DROPPING = `A pair was dropped once its 99.9% interval lay farther from the target than the best ${BEST_FEW}.`;
const ROUGH = "A pair far from the target had few runs, so its figure is rough.";
const NARROWING = `After ${grouped(NARROWING_RUNS)} runs, only the closest went on.`;

export function tuningReport(tuning: TuningResult, title: string): LabReport {
  const isGrid = tuning.paths.length > 1;
  const method = methodOf(tuning, isGrid ? " for each of the best pairs" : " for each value");
  const tables = isGrid ? pairSections(tuning) : valueSections(tuning);
  const sections = [...tables, ...new RowOmissions(tuning.rows).sections()];
  const sheet = sweepSheet(tuning, tuning.best[0]);
  const warnings = idleWarnings(tuning);
  return { title, method, warnings, sections, findings: findingsOf(tuning), sheet };
}

function findingsOf(tuning: TuningResult): Line[] {
  const title = tuning.paths.length > 1 ? "Best pair" : "Best value";
  const best = [...verdict(tuning), ...omissionsOf(tuning).lines(), ...details(tuning)];
  return [...errorLines(tuning), heading(title), ...best];
}

function omissionsOf({ rows, best }: TuningResult): RowOmissions {
  const all = new RowOmissions(rows);
  return all.areMany() ? new RowOmissions(best) : all;
}

/** Only numbers in order have neighbours. */
function valueSections(tuning: TuningResult): Section[] {
  const { paths, rows, best } = tuning;
  const all = targetSection(`By ${paths.join()}`, tuning);
  if (!areQuantities(rows.map(labelOf)))
    return [closestSection("values", tuning), { ...all, only: "page" }];
  const at = rows.indexOf(best[0]);
  return [{ ...all, focus: [Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1] }];
}

function pairSections(tuning: TuningResult): Section[] {
  const grid = new Grid(tuning, tuning.target.metric).section(tuning.target.metric);
  const note = tuning.method === "exact" ? undefined : ROUGH;
  return [closestSection("pairs", tuning), { ...grid, note, only: "page" }];
}

function closestSection(what: string, tuning: TuningResult): Section {
  const title = `The ${what} closest to ${wantedText(tuning.target)}`;
  return { ...targetSection(title, { ...tuning, rows: tuning.best }), chart: undefined };
}

/** A mean says nothing of who wins, so the first ending stands beside it. */
function targetSection(title: string, tuning: TuningResult): Section {
  const { metric } = tuning.target;
  const beside = metric.kind === "measure" ? endingMetrics(tuning.rows).slice(0, 1) : [];
  const { chart } = listSection(title, tuning, [metric]);
  return { ...listSection(title, tuning, [metric, ...beside]), chart };
}

function verdict({ paths, best: [row], target, runs }: TuningResult): Line[] {
  const values = assignmentsOf(paths, row.values, "with");
  const found = `${values} gives ${titleOf(target.metric)} ${cellOf(row, target.metric, runs)}`;
  const wanted = wantedText(target);
  if (target.isNear(row)) return [result(`${found}, the closest to ${wanted}.`, { mood: "good" })];
  const near = target.metric.kind === "ending" ? "5 points" : "5%";
  const warning = `No value in the range comes within ${near} of ${wanted}.`;
  return [result(warning, { mood: "bad" }), result(`The closest: ${found}.`)];
}

function wantedText({ metric, wanted }: TuningTarget): string {
  return metric.kind === "ending" ? `${Number((wanted * 100).toFixed(6))}%` : String(wanted);
}

function details(tuning: TuningResult): Line[] {
  const [row] = tuning.best;
  const means = tuning.method === "simulated" ? measureMetrics([row]) : [];
  const endings = figuresText("Endings", endingMetrics([row]), tuning);
  const texts = [...endings, ...figuresText("Means", means, tuning), ...raceText(tuning)];
  return texts.map((text) => result(text));
}

function figuresText(title: string, metrics: Metric[], { best, runs }: TuningResult): string[] {
  const figures = metrics.map((each) => `${each.name} ${cellOf(best[0], each, runs, "value")}`);
  return figures.length > 0 ? [`${title}: ${figures.join(", ")}.`] : [];
}

function raceText({ paths, method, rows, runs = 0 }: TuningResult): string[] {
  if (paths.length === 1 || method === "exact" || runs <= FIRST_RUNS) return [];
  const valid = rows.filter(isValid);
  const finished = valid.filter((row) => row.runs === runs).length;
  const start = `${counted(valid.length, "pair")} started with ${FIRST_RUNS} runs`;
  const rules = runs > NARROWING_RUNS ? `${DROPPING} ${NARROWING}` : DROPPING;
  const end = `${grouped(finished)} had all ${grouped(runs)} runs.`;
  return [`How: ${start}, and the runs were doubled in stages. ${rules} ${end}`];
}
