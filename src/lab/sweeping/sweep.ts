import { type Lab, type LabMethod, type MethodProvenance, methodProvenance } from "../lab.js";
import { type Metric, valueOf } from "../metric.js";
import { solveEach } from "../solve-each.js";
import { candidateAt, type CandidateRow, isValid } from "./candidate.js";
import { idlePaths } from "./idle-paths.js";
import { combinationsOf, pathsOf, type Variation } from "./variation.js";

export interface SweepResult extends MethodProvenance {
  readonly paths: readonly string[];
  readonly rows: readonly CandidateRow[];
  /** The paths whose values all gave the very same results. */
  readonly noEffect: readonly string[];
}

/** Either all rows are solved or all are simulated, so that they can be compared. */
export async function sweep(lab: Lab, variation: Variation, metric?: Metric): Promise<SweepResult> {
  const needed = metric ? [metric] : [];
  const solved = await exactRows(lab, variation, needed);
  if (solved) return sweepResult(lab, variation, "exact", solved);
  return sweepResult(lab, variation, "simulated", await simulatedRows(lab, variation, needed));
}

export function sweepResult(
  lab: Lab,
  variation: Variation,
  method: LabMethod,
  rows: readonly CandidateRow[],
): SweepResult {
  const paths = pathsOf(variation);
  const provenance = methodProvenance(lab, method);
  return { ...provenance, paths, rows, noEffect: provenance.partial ? [] : idlePaths(paths, rows) };
}

/** Undefined as soon as one row cannot be solved. */
export function exactRows(
  lab: Lab,
  variation: Variation,
  needed: readonly Metric[],
): Promise<CandidateRow[] | undefined> {
  return solveEach(lab.runner, combinationsOf(variation), async (values) =>
    (await candidateAt(lab, variation, values)).solve(needed),
  );
}

function simulatedRows(lab: Lab, variation: Variation, needed: Metric[]): Promise<CandidateRow[]> {
  const { runner, runs } = lab;
  const combinations = combinationsOf(variation);
  runner.begin(runs * combinations.length);
  return runner.each(combinations, async (values) =>
    (await candidateAt(lab, variation, values)).play(runs, needed),
  );
}

/** From the highest down. Equal rows keep their order, and rows without the figure go last. */
export function sortedBy(result: SweepResult, metric?: Metric): SweepResult {
  if (!metric) return result;
  const height = (row: CandidateRow): number =>
    isValid(row) ? (valueOf(row, metric)?.value ?? -Number.MAX_VALUE) : -Infinity;
  return { ...result, rows: result.rows.toSorted((a, b) => height(b) - height(a) || 0) };
}
