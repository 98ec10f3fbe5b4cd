import { type Line, result } from "../../engine/narration.js";
import { grouped } from "../../text/words.js";
import { effectOf, type RateChange, type SensitivityRow } from "../sensitivity/rows.js";
import type { Sensitivity } from "../sensitivity/sensitivity.js";
import { halfWidth } from "../statistics.js";
import { Figures, methodOf, REACH } from "./figures.js";
import type { Cell, Chart, ChartPoint, LabReport, Section } from "./report.js";

const [DOWN, UP] = ["a step down", "a step up"];
const COLUMNS = ["number", "now", "step", "down", "up"];
const STEP_COLUMNS = ["path", "value", "step", "lower", "higher", "lower value", "higher value"];
const CHANGE_COLUMNS = ["lower", "higher"].flatMap((side) =>
  ["change", "change low", "change high"].map((figure) => `${side} ${figure}`),
);
const SHARED_COLUMNS = ["ending", "rate", "method", "runs", "seed"];
const MOST_QUIET = 8;

export function sensitivityReport(found: Sensitivity, title: string): LabReport {
  const method = methodOf(found, " for each step, on the same dice");
  const sections = [effectSection(found), ...quietSections(found)].filter(
    ({ rows }) => rows.length > 0,
  );
  return { title, method, lead: leadOf(found), sections, findings: [], sheet: sheetOf(found) };
}

function leadOf(found: Sensitivity): Line[] {
  const { ending, rows, runs } = found;
  const base = `As it stands, ${ending} is ${new Figures(runs).rateAndInterval(found)}.`;
  const most = rows[0]?.real ? `${rows[0].path} matters most.` : "No single step clearly moves it.";
  return [result(`${base} ${most}`)];
}

function effectSection(found: Sensitivity): Section {
  const real = found.rows.filter((row) => row.real);
  const title = `What moves ${found.ending}, in percentage points`;
  const rows = real.map((row) => cellsOf(row, found));
  const note = found.method === "exact" ? undefined : REACH;
  const pictures = { chart: tornado(real, found), bars: real.map(effectOf) };
  return { title, note, columns: COLUMNS, rows, ...pictures };
}

/** The numbers with no clear effect. A page lists them all, and a terminal only the first few. */
function quietSections(found: Sensitivity): Section[] {
  const rows = found.rows.filter((row) => !row.real).map((row) => cellsOf(row, found));
  const title = found.method === "exact" ? "No effect" : "Inside the noise";
  const all: Section = { title, columns: COLUMNS, rows };
  return rows.length <= MOST_QUIET ? [all] : [{ ...all, only: "page" }, firstFewOf(all)];
}

function firstFewOf(section: Section): Section {
  const count = grouped(section.rows.length);
  const note = `The first ${MOST_QUIET} of ${count}. --csv and --html have them all.`;
  return { ...section, only: "text", focus: [0, MOST_QUIET], note };
}

function cellsOf(row: SensitivityRow, { runs }: Sensitivity): string[] {
  const changes = [row.lowerChange, row.higherChange].map((each) =>
    changeText(each, new Figures(runs)),
  );
  return [row.path, withoutTypes(row.value), String(row.step), ...changes];
}

/** Shortens `1d8+3 piercing + 2d6 fire` to `1d8+3`, the only part that a step changes. */
function withoutTypes(value: number | string): string {
  return String(value).replace(/\s+\p{L}{2}.*/u, "");
}

function changeText(change: RateChange | null, figures: Figures): string {
  if (!change) return "invalid";
  const reach = figures.points(halfWidth(change)).slice(1);
  return figures.points(change.difference) + (change.low < change.high ? ` +/-${reach}` : "");
}

function tornado(rows: readonly SensitivityRow[], { ending }: Sensitivity): Chart {
  const points = rows.flatMap(({ path, lowerChange, higherChange }) => [
    ...pointsOf(path, DOWN, lowerChange),
    ...pointsOf(path, UP, higherChange),
  ]);
  return { kind: "tornado", labelAxis: "number", valueAxis: `change in ${ending}`, points };
}

function pointsOf(label: string, series: string, change: RateChange | null): ChartPoint[] {
  return change ? [{ label, series, value: change.difference, ...change }] : [];
}

function sheetOf({ rows, ending, rate, method, runs, seed }: Sensitivity): Cell[][] {
  const header = [...STEP_COLUMNS, ...CHANGE_COLUMNS, "real", ...SHARED_COLUMNS];
  const shared = [ending, rate, method, runs ?? null, seed ?? null];
  return [header, ...rows.map((row) => [...sheetRow(row), ...shared])];
}

function sheetRow(row: SensitivityRow): Cell[] {
  const steps = [row.path, row.value, row.step, row.lower, row.higher];
  const changes = [row.lowerChange, row.higherChange].flatMap((change) =>
    change ? [change.difference, change.low, change.high] : [null, null, null],
  );
  return [...steps, row.lowerValue, row.higherValue, ...changes, row.real ? "yes" : "no"];
}
