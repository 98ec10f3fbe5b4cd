import { groupedBy } from "../../engine/grouped-by.js";
import { type Expectation, type ExpectationResult, judged } from "../expectation.js";
import { type Lab, type LabMethod, type MethodProvenance, methodProvenance } from "../lab.js";
import type { Metric } from "../metric.js";
import { solveEach } from "../solve-each.js";
import { candidateAt } from "./candidate.js";
import { type CandidateRow, figureIn, isValid } from "./rows.js";
import { assignmentsOf, combinationsOf, pathsOf, skippedIn, type Variation } from "./variation.js";

export interface SweepResult extends MethodProvenance {
  readonly paths: readonly string[];
  readonly rows: readonly CandidateRow[];
  /** The paths whose values all gave the very same results. */
  readonly noEffect: readonly string[];
  /** The entries that `*` passed over, because the rules do not play all of them. */
  readonly skipped?: readonly string[];
  readonly sort?: Metric;
  /** Each expectation, on each row. */
  readonly results?: readonly ExpectationResult[];
}

interface Questions {
  readonly sort?: Metric;
  readonly expected?: readonly Expectation[];
}

export async function sweep(lab: Lab, variation: Variation, ask: Questions): Promise<SweepResult> {
  const { sort, expected = [] } = ask;
  const needed = [...(sort ? [sort] : []), ...expected.map(({ metric }) => metric)];
  const swept = await everyRow(lab, variation, needed);
  const results = judgedRows(swept, expected);
  return { ...swept, sort, ...(expected.length > 0 && { results }) };
}

/** An invalid row misses every expectation. */
function judgedRows(swept: SweepResult, expected: readonly Expectation[]): ExpectationResult[] {
  return swept.rows.flatMap((row) => {
    const at = assignmentsOf(swept.paths, row.values);
    if (isValid(row)) return expected.map((each) => ({ ...judged(each, row), at }));
    return expected.map((each) => ({ ...each, at, error: row.error, ok: false }));
  });
}

/** Either all rows are solved or all are simulated, so that they can be compared. */
export async function everyRow(
  lab: Lab,
  variation: Variation,
  needed: Metric[],
): Promise<SweepResult> {
  return (await exactSweep(lab, variation, needed)) ?? playedSweep(lab, variation, needed);
}

export function sweepResult(
  lab: Lab,
  variation: Variation,
  method: LabMethod,
  rows: readonly CandidateRow[],
): SweepResult {
  const [paths, provenance] = [pathsOf(variation), methodProvenance(lab, method)];
  const noEffect = provenance.partial ? [] : idlePaths(paths, rows);
  return { ...provenance, paths, rows, noEffect, skipped: skippedIn(variation) };
}

/** Undefined as soon as one row cannot be solved. */
export async function exactSweep(
  lab: Lab,
  variation: Variation,
  needed: Metric[],
): Promise<SweepResult | undefined> {
  const rows = await solveEach(lab.runner, combinationsOf(variation), async (values) =>
    (await candidateAt(lab, variation, values)).solve(needed),
  );
  return rows && sweepResult(lab, variation, "exact", rows);
}

async function playedSweep(lab: Lab, variation: Variation, needed: Metric[]): Promise<SweepResult> {
  const combinations = combinationsOf(variation);
  lab.runner.begin(lab.runs * combinations.length);
  const rows = await lab.runner.each(combinations, async (values) =>
    (await candidateAt(lab, variation, values)).play(lab.runs, needed),
  );
  return sweepResult(lab, variation, "simulated", rows);
}

/** From the highest down. Equal rows keep their order, and rows without the figure go last. */
export function sorted(result: SweepResult): SweepResult {
  const { sort } = result;
  if (!sort) return result;
  const height = (row: CandidateRow): number =>
    isValid(row) ? (figureIn(row, sort)?.value ?? -Number.MAX_VALUE) : -Infinity;
  return { ...result, rows: result.rows.toSorted((a, b) => height(b) - height(a) || 0) };
}

/** The paths that changed no figure, whatever the other path's value. */
function idlePaths(paths: readonly string[], rows: readonly CandidateRow[]): string[] {
  const valid = rows.filter(isValid);
  return paths.filter((_, axis) => {
    const byOther = groupedBy(valid, ({ values }) => JSON.stringify(values.toSpliced(axis, 1)));
    const lines = [...byOther.values()];
    return lines.some((line) => line.length > 1) && lines.every(isFlat);
  });
}

function isFlat(line: readonly CandidateRow[]): boolean {
  const figures = line.map(({ endings, measures }) => JSON.stringify([endings, measures]));
  return new Set(figures).size === 1;
}
