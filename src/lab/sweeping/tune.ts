import { refuse } from "../../engine/refusal.js";
import { type Lab, refuseAsStopped } from "../lab.js";
import { BEST_FEW, StagedSearch } from "./staged-search.js";
import { everyRow, exactSweep, type SweepResult, sweepResult } from "./sweep.js";
import type { TuningTarget } from "./target.js";
import type { Variation } from "./variation.js";
import type { CandidateRow } from "./rows.js";

export interface TuningResult extends SweepResult {
  readonly target: TuningTarget;
  /** The few rows that come closest to the target, best first. */
  readonly best: readonly [CandidateRow, ...CandidateRow[]];
}

/** Tries every value. A binary search would not do, because results need not be monotonic. */
export async function tune(
  lab: Lab,
  variation: Variation,
  target: TuningTarget,
): Promise<TuningResult> {
  const isGrid = variation.axes.length > 1;
  const swept = await (isGrid ? exactSweep : everyRow)(lab, variation, [target.metric]);
  return swept ? withBest(swept, target) : staged(lab, variation, target);
}

async function staged(lab: Lab, variation: Variation, target: TuningTarget): Promise<TuningResult> {
  const search = new StagedSearch(lab, target);
  await search.run(variation);
  const swept = sweepResult(lab, variation, "simulated", search.rows());
  return withBest(swept, target, search.finalists());
}

function withBest(swept: SweepResult, target: TuningTarget, finalists = swept.rows): TuningResult {
  const [first, ...others] = target.closestFirst(finalists).slice(0, BEST_FEW);
  if (first) return { ...swept, target, best: [first, ...others] };
  if (swept.partial) refuseAsStopped();
  refuse(`There is no value to choose: no game had a value for ${target.metric.name}.`);
}
