import { heading, type Line, result } from "../../engine/narration.js";
import { counted, listed } from "../../text/words.js";
import type { CheckResult, FileResult } from "../check.js";
import {
  type CheckedRange,
  checkedRange,
  type ExpectationResult,
  isCloseCall,
} from "../expectation.js";
import { EXACT, Figures, PARTIAL } from "./figures.js";
import type { Cell, LabReport, Section } from "./report.js";

const COLUMNS = ["file", "expect", "found", "result"];
const RANGE_COLUMNS = ["name", "least", "most", "value", "low", "high"] as const;
const HEADER = ["file", "ok", ...RANGE_COLUMNS, "error", "method", "runs", "seed", "at"];

export function checkReport(checked: CheckResult, title: string): LabReport {
  const findings = [heading("Result"), ...remarks(checked), verdict(checked)];
  const rows = checked.files.flatMap((file) => rowsOf(file, new Figures(checked.runs)));
  const sections = [{ title: "Expectations", columns: COLUMNS, rows }, ...errorSections(checked)];
  const sheet = [HEADER, ...checked.files.flatMap((file) => sheetRows(file, checked))];
  return { title, method: methodOf(checked), sections, findings, sheet };
}

function methodOf({ files, runs, seed, partial }: CheckResult): string {
  const played = `Simulated where not exact: ${counted(runs, "run")} of each, seed ${seed}.`;
  const isPlayed = files.some(({ method }) => method === "simulated");
  const unplayed = files.some(({ method }) => method === "exact") ? EXACT : "Nothing was played.";
  const method = isPlayed ? `${played} In brackets: the 95% interval.` : unplayed;
  return (partial ? PARTIAL : "") + method;
}

/** A terminal gets the errors on standard error. */
function errorSections({ files }: CheckResult): Section[] {
  const rows = files.flatMap(({ file, error }) => (error === undefined ? [] : [[file, error]]));
  const table = { title: "Bad files", columns: ["file", "error"], rows };
  return rows.length > 0 ? [{ ...table, only: "page" }] : [];
}

function rowsOf({ file, error, results }: FileResult, figures: Figures): string[][] {
  if (error !== undefined) return [[file, "", "", "BAD FILE"]];
  if (results.length === 0) return [[file, "nothing", "", "valid"]];
  return results.map((each) => [file, ...cellsOf(each, figures)]);
}

function cellsOf(result: ExpectationResult, figures: Figures): string[] {
  const { metric, range, found, ok, at, error } = result;
  const figure = found ? figures.valueAndInterval(metric, found) : error ? "invalid" : "no value";
  return [`${metric.name} ${range}${at ? ` with ${at}` : ""}`, figure, ok ? "ok" : "MISSED"];
}

function remarks({ files, skipped }: CheckResult): Line[] {
  const close = files.filter(({ results }) => results.some(isCloseCall)).map(({ file }) => file);
  const texts = [
    close.length > 0 && `Too close to be sure: ${listed(close)}. More --runs would settle it.`,
    skipped.length > 0 && `Skipped, as they are not YAML or JSON scenarios: ${listed(skipped)}.`,
  ];
  return texts.flatMap((text) => (text ? [result(text)] : []));
}

function verdict({ files }: CheckResult): Line {
  const bad = files.filter(({ error }) => error !== undefined).length;
  const passed = files.filter(({ ok }) => ok).length;
  const counts = `${passed} passed, ${files.length - passed - bad} missed, ${bad} bad`;
  const mood = passed === files.length ? "good" : "bad";
  return result(`${counted(files.length, "file")}: ${counts}.`, { mood });
}

function sheetRows(checked: FileResult, { runs, seed }: CheckResult): Cell[][] {
  const { file, method = null, results } = checked;
  const how = method === "simulated" ? [method, runs, seed] : [method, null, null];
  const ranges: Partial<CheckedRange>[] = results[0] ? results.map(checkedRange) : [checked];
  return ranges.map(({ ok, error = null, at = null, ...range }) => {
    const figures = RANGE_COLUMNS.map((name) => range[name] ?? null);
    return [file, ok ? "yes" : "no", ...figures, error, ...how, at];
  });
}
