import { refusalOrRethrow } from "../engine/refusal.js";
import { omissionField } from "../text/omissions.js";
import {
  type CheckedRange,
  checkedRange,
  type Expectation,
  type ExpectationResult,
  judged,
} from "./expectation.js";
import { experimentOn, type Lab, type LabMethod, type Provenance, provenance } from "./lab.js";
import { exactFigures, type Metric, type RatesAndMeans, simulatedFigures } from "./metric.js";
import type { Experiment } from "./running/experiment.js";
import { sweep } from "./sweeping/sweep.js";
import type { Variation } from "./sweeping/variation.js";

export interface CheckedFile extends Omit<FileResult, "results" | "scenario"> {
  readonly expectations: readonly CheckedRange[];
}

export interface CheckDocument extends Provenance, Pick<CheckResult, "skipped"> {
  readonly ok: boolean;
  readonly files: readonly CheckedFile[];
}

/** A fixed seed, so that a check gives the same result every time. */
export const CHECK_SEED = "check";

export interface FileToCheck {
  readonly file: string;
  /** Throws a Refusal for a bad file. */
  load(): Promise<LoadedFile>;
}

export interface LoadedFile {
  readonly scenario: unknown;
  readonly expected: readonly Expectation[];
  /** If given, the expectations are for each of its rows. */
  readonly variation?: Variation;
}

export interface FileResult extends Pick<Provenance, "leftOut"> {
  readonly file: string;
  readonly ok: boolean;
  readonly error?: string;
  /** Left out where nothing had to be solved or played. */
  readonly method?: LabMethod;
  readonly results: readonly ExpectationResult[];
  readonly scenario?: unknown;
}

export interface CheckResult extends Provenance {
  readonly files: readonly FileResult[];
  /** Files in a folder that hold no scenario. */
  readonly skipped: readonly string[];
}

export interface CheckPlan {
  readonly files: FileToCheck[];
  readonly skipped: readonly string[];
}

type Findings = Pick<FileResult, "method" | "results">;

interface Figured {
  readonly method?: LabMethod;
  readonly figures: RatesAndMeans;
}

/** An invalid file gets an error in its result, and the other files are still checked. */
export async function check(lab: Lab, { files, skipped }: CheckPlan): Promise<CheckResult> {
  const { runner, runs } = lab;
  runner.begin(runs * files.length);
  const results = await runner.each(files, (file) =>
    checkFile(lab, file).catch((error) => badFile(file, error)),
  );
  return { ...provenance(lab, runs), files: results, skipped };
}

async function checkFile(lab: Lab, entry: FileToCheck): Promise<FileResult> {
  const loaded = await entry.load();
  const { scenario, expected, variation } = loaded;
  const findings = variation ? sweep(lab, variation, { expected }) : judgedAlone(lab, loaded);
  const { method, results = [] } = await findings;
  const { leftOut } = experimentOn(lab, scenario);
  const verdict = { file: entry.file, ok: results.every(({ ok }) => ok) };
  return { ...verdict, method, results, scenario, ...omissionField(leftOut) };
}

async function judgedAlone(lab: Lab, { scenario, expected }: LoadedFile): Promise<Findings> {
  const needed = expected.map(({ metric }) => metric);
  const { method, figures } = await figuresFor(lab, experimentOn(lab, scenario), needed);
  return { method, results: expected.map((expectation) => judged(expectation, figures)) };
}

function badFile({ file }: FileToCheck, error: unknown): FileResult {
  return { file, ok: false, error: refusalOrRethrow(error), results: [] };
}

async function figuresFor(lab: Lab, experiment: Experiment, needed: Metric[]): Promise<Figured> {
  const { runner, runs } = lab;
  if (needed.length === 0) return unplayed(lab, { figures: { endings: {} } });
  const exact = exactFigures((await runner.solve(experiment)).odds, needed);
  if (exact) return unplayed(lab, { method: "exact", figures: exact });
  const tally = await runner.tally(experiment, runs);
  return { method: "simulated", figures: simulatedFigures(experiment, tally, needed) };
}

function unplayed({ runner, runs }: Lab, figured: Figured): Figured {
  runner.advance(runs);
  return figured;
}

export function checkDocument({ files, skipped, ...provenance }: CheckResult): CheckDocument {
  const ok = !provenance.partial && files.every((file) => file.ok);
  return { ...provenance, ok, files: files.map(checkedFile), skipped };
}

function checkedFile({ file, ok, error, method, results, leftOut }: FileResult): CheckedFile {
  const how = { ...(error && { error }), ...(method && { method }) };
  return { file, ok, ...how, expectations: results.map(checkedRange), ...omissionField(leftOut) };
}
