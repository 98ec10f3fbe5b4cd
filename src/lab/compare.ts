import { isDeepStrictEqual } from "node:util";
import { total } from "../engine/total.js";
import { byName, type Lab, type Provenance, provenance } from "./lab.js";
import { Experiment, pairOf } from "./running/experiment.js";
import type { Tally } from "./running/tally.js";
import { type Interval, pairedDifference } from "./statistics.js";

export interface Difference extends Interval {
  readonly a: number;
  readonly b: number;
  /** b minus a, which is also what the interval bounds. */
  readonly difference: number;
}

export interface Comparison extends Provenance {
  readonly endings: Readonly<Record<string, Difference>>;
}

type Under = "a" | "b" | "both";

/** A scenario cannot differ from itself. */
const NO_DOUBT: Interval = { low: 0, high: 0 };

/** Both scenarios get the same dice on each run, so that much of the luck cancels. */
export async function compare(lab: Lab, a: unknown, b: unknown): Promise<Comparison> {
  const experiment = new Experiment(lab.rulebook, { seed: lab.seed, scenario: a, rival: b });
  lab.runner.begin(lab.runs);
  const tally = await lab.runner.tally(experiment, lab.runs);
  const found = byName(experiment.endings, (name) => differenceIn(name, experiment, tally));
  return { ...provenance(lab, tally.runs), endings: found };
}

export function isReal({ low, high }: Difference): boolean {
  return low > 0 || high < 0;
}

function differenceIn(ending: string, { endings, plan }: Experiment, tally: Tally): Difference {
  const { runs } = tally;
  const { a, b, both } = countsOf(ending, endings, tally);
  const isSame = isDeepStrictEqual(plan.scenario, plan.rival);
  const interval = isSame ? NO_DOUBT : pairedDifference(b - both, a - both, runs);
  return { a: a / runs, b: b / runs, difference: (b - a) / runs, ...interval };
}

/** The runs that ended so under A, under B, and under both. */
function countsOf(ending: string, endings: readonly string[], tally: Tally): Record<Under, number> {
  const pairs = (a: string, b: string): number => tally.ending(pairOf(a, b)).count;
  const a = total(endings, (other) => pairs(ending, other));
  const b = total(endings, (other) => pairs(other, ending));
  return { a, b, both: pairs(ending, ending) };
}
