import { heading, type Line, result } from "../../../engine/narration.js";
import { counted, grouped } from "../../../text/words.js";
import { type CandidateRow, isValid } from "../../sweeping/candidate.js";
import { BEST_FEW, FIRST_RUNS, NARROWING_RUNS } from "../../sweeping/staged-search.js";
import type { TuningTarget } from "../../sweeping/target.js";
import type { TuningResult } from "../../sweeping/tune.js";
import { assignmentsOf } from "../../sweeping/variation.js";
import { methodOf } from "../figures.js";
import type { LabReport, Section } from "../report.js";
import { Grid } from "./grid-section.js";
import { listSection } from "./list-section.js";
import { cellOf, measureMetrics, titleOf } from "./metrics.js";
import { RowOmissions } from "./omissions.js";
import { errorLines, idleWarnings } from "./sweep-notes.js";
import { type SheetColumns, sweepSheet } from "./sweep-sheet.js";

/** The rows around the best value; the chart and the sheet keep them all. */
const NEIGHBOURS = 4;
const DROPPING = `A pair was dropped once its 99.9% interval lay farther from the target than the best ${BEST_FEW}.`;
const NARROWING = `After ${grouped(NARROWING_RUNS)} runs, only the closest went on.`;

export function tuningReport(tuning: TuningResult, title: string): LabReport {
  const isGrid = tuning.paths.length > 1;
  const method = methodOf(tuning, isGrid ? " for each of the best pairs" : " for each value");
  const tables = isGrid ? pairSections(tuning) : [neighbourSection(tuning)];
  const sections = [...tables, ...new RowOmissions(tuning.rows).sections()];
  const sheet = sweepSheet(tuning, [bestColumn(tuning)]);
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

function neighbourSection(tuning: TuningResult): Section {
  const { paths, target, rows, best } = tuning;
  const at = rows.indexOf(best[0]);
  const focus = [Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1] as const;
  return { ...listSection(`By ${paths.join()}`, tuning, [target.metric]), focus };
}

function pairSections(tuning: TuningResult): Section[] {
  const { target, best } = tuning;
  const title = `The pairs closest to ${wantedText(target)}`;
  const list = listSection(title, { ...tuning, rows: best }, [target.metric]);
  const grid = new Grid(tuning).section(target.metric);
  return [
    { ...list, chart: undefined },
    { ...grid, note: roughness(tuning), only: "page" },
  ];
}

function roughness({ method }: TuningResult): string | undefined {
  return method === "exact"
    ? undefined
    : "A pair far from the target had few runs, so its figure is rough.";
}

function bestColumn({ best }: TuningResult): SheetColumns {
  return { titles: ["best"], cells: (row) => [row === best[0] ? "yes" : null] };
}

function verdict({ paths, best: [row], target, runs }: TuningResult): Line[] {
  const values = assignmentsOf(paths, row.values).join(" with ");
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
  return [...meansText(row, tuning), ...raceText(tuning)].map((text) => result(text));
}

function meansText(row: CandidateRow, { method, runs }: TuningResult): string[] {
  const means = measureMetrics([row]).map(
    (each) => `${each.name} ${cellOf(row, each, runs, "value")}`,
  );
  return method === "simulated" && means.length > 0 ? [`Means: ${means.join(", ")}.`] : [];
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
