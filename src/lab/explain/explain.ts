import type { Explainer, Explanation, Replay } from "../../engine/explanation.js";
import { refuse } from "../../engine/refusal.js";
import { omissionField } from "../../text/omissions.js";
import { experimentOn, type Lab, provenance } from "../lab.js";
import { percent } from "../reports/figures.js";
import { Experiment } from "../running/experiment.js";
import { endingResults, type Simulation } from "../simulate.js";
import { TallyCounts } from "./counts.js";

/** What `explain` gives for any game. The game adds fields of its own. */
export type ExplainDocument = Omit<Simulation, "measures">;

export interface Explained extends Explanation {
  readonly document: ExplainDocument;
}

const WORDS = { share: percent, number: amount };

/** Plays the same runs as `simulate`, and lets the game say what happened in them. */
export async function explain(lab: Lab, scenario: unknown): Promise<Explained> {
  const explainer = explainerFor(lab, scenario);
  const experiment = new Experiment(lab.rulebook, { seed: lab.seed, scenario, isExplained: true });
  lab.runner.begin(lab.runs);
  const tally = await lab.runner.tally(experiment, lab.runs);
  const common = { ...provenance(lab, tally.runs), endings: endingResults(experiment, tally) };
  const found = await explainer.explain(new TallyCounts(tally), WORDS, replayIn(lab));
  const document = { ...common, ...omissionField(experiment.leftOut), ...found.document };
  return { ...found, document };
}

/** After Ctrl-C it still plays a few runs, so that a partial result has its figures. */
function replayIn(lab: Lab): Replay {
  return async (scenario, runs) => {
    const experiment = experimentOn(lab, scenario);
    lab.runner.expectMore(runs);
    const tally = await lab.runner.tally(experiment, runs);
    return new TallyCounts(tally.runs > 0 ? tally : experiment.play(0, Math.min(runs, 100)));
  };
}

/** Rounds to one decimal, or to one significant digit if that would show as 0.0. */
export function amount(value: number): string {
  return Math.abs(value) < 0.05 ? String(Number(value.toPrecision(1))) : value.toFixed(1);
}

function explainerFor({ rulebook }: Lab, scenario: unknown): Explainer {
  const setup = rulebook.prepare(scenario);
  return setup.explainer?.() ?? refuse(`The game ${rulebook.name} has no explain. Use simulate.`);
}
