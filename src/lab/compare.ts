import { isDeepStrictEqual } from "node:util";
import { omissionField } from "../text/omissions.js";
import { byName, experimentOn, type Lab, mapValues, type Provenance, provenance } from "./lab.js";
import { type Difference, PairedTally } from "./paired.js";
import type { Experiment } from "./running/experiment.js";

interface Differences {
  readonly endings: Readonly<Record<string, Difference>>;
  /** The differences between the measures' means. */
  readonly measures: Readonly<Record<string, Difference>>;
}

export type Comparison = Provenance & Differences;

/** Both scenarios get the same dice on each run, so that much of the luck cancels. */
export async function compare(lab: Lab, a: unknown, b: unknown): Promise<Comparison> {
  const { runner, runs } = lab;
  const experiment = experimentOn(lab, a, [b]);
  runner.begin(runs);
  const tally = await runner.tally(experiment, runs);
  const found = differencesIn(experiment, new PairedTally(tally, 0));
  const differences = isDeepStrictEqual(a, b) ? certain(found) : found;
  return { ...provenance(lab, tally.runs), ...differences, ...omissionField(experiment.leftOut) };
}

function differencesIn(experiment: Experiment, pair: PairedTally): Differences {
  const measures = experiment.measures.filter((name) => !experiment.isLabel(name));
  return {
    endings: byName(experiment.endings, (name) => pair.ending(name)),
    measures: byName(measures, (name) => pair.measure(name)),
  };
}

/** For identical scenarios, the endings' difference is exactly 0, with no uncertainty. */
function certain({ endings, measures }: Differences): Differences {
  return { endings: mapValues(endings, (found) => ({ ...found, low: 0, high: 0 })), measures };
}
