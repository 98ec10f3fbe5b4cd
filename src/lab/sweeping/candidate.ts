import { setImmediate } from "node:timers/promises";
import { refusalOrRethrow } from "../../engine/refusal.js";
import { omissionField } from "../../text/omissions.js";
import { Tally } from "../counting/tally.js";
import { experimentOn, type Lab } from "../lab.js";
import { exactFigures, type Metric, type RatesAndMeans, simulatedFigures } from "../metric.js";
import type { Experiment } from "../running/experiment.js";
import type { Runner } from "../running/runner.js";
import { type SweepValue, typedValue, type Variation } from "./variation.js";
import type { CandidateRow } from "./rows.js";

/** One combination of values, to be solved or played. */
export interface Candidate {
  /** Undefined where the solver declines, or does not give every metric that is needed. */
  solve(needed: readonly Metric[]): Promise<CandidateRow | undefined>;
  /** Continues from the runs already played, until there are `runs` in total. */
  play(runs: number, needed: readonly Metric[]): Promise<CandidateRow>;
}

export async function candidateAt(
  lab: Lab,
  variation: Variation,
  texts: string[],
): Promise<Candidate> {
  // Yields to the event loop, so that Ctrl-C is handled even during many invalid values.
  await setImmediate();
  return candidateOf(lab, texts.map(typedValue), () => variation.scenarioAt(texts));
}

function candidateOf(lab: Lab, values: SweepValue[], scenario: () => unknown): Candidate {
  try {
    return new ValidCandidate(values, experimentOn(lab, scenario()), lab.runner);
  } catch (error) {
    return invalidCandidate(values, refusalOrRethrow(error), lab.runner);
  }
}

function invalidCandidate(values: SweepValue[], error: string, runner: Runner): Candidate {
  const row = { values, endings: {}, error, possibleEndings: [] };
  const skip = (runs: number): Promise<CandidateRow> => {
    runner.advance(runs);
    return Promise.resolve(row);
  };
  return { solve: () => Promise.resolve(row), play: skip };
}

class ValidCandidate implements Candidate {
  private readonly tally = new Tally();

  constructor(
    private readonly values: readonly SweepValue[],
    private readonly experiment: Experiment,
    private readonly runner: Runner,
  ) {}

  async solve(needed: readonly Metric[]): Promise<CandidateRow | undefined> {
    const { odds } = await this.runner.solve(this.experiment);
    const figures = exactFigures(odds, needed);
    return figures && this.rowOf(figures);
  }

  async play(runs: number, needed: readonly Metric[]): Promise<CandidateRow> {
    await this.runner.tally(this.experiment, runs, this.tally);
    return this.rowOf(simulatedFigures(this.experiment, this.tally, needed));
  }

  private rowOf(figures: RatesAndMeans): CandidateRow {
    const { possibleEndings, leftOut } = this.experiment;
    return { values: this.values, ...figures, ...omissionField(leftOut), possibleEndings };
  }
}
