import { autoplay } from "../../engine/autoplay.js";
import type { Random } from "../../engine/dice/random.js";
import { IGNORE, type Omission, type Outcome } from "../../engine/events.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Setup } from "../../engine/setup.js";
import { inRun, RulesError } from "../../engine/rules-error.js";
import { Seed } from "../../engine/dice/seed.js";
import { distinctOmissions } from "../../text/omissions.js";
import { Tally } from "../counting/tally.js";
import { OutcomeRecorder, PairRecorder } from "../counting/recorders.js";
import { attemptSolve, type Solution } from "./solution.js";

/** What to play. Plain data, so that it can pass between threads. */
export interface ExperimentPlan {
  readonly seed: string;
  readonly scenario: unknown;
  /** Further scenarios, each to be played with the same dice and counted against the first. */
  readonly rivals?: readonly unknown[];
  /** Count the measures of the game's explainer, in place of its own. */
  readonly isExplained?: boolean;
}

/** A plan made ready to play any of its runs. */
export class Experiment {
  private readonly seed: Seed;
  private readonly setup: Setup;
  private readonly rivals: readonly Setup[];

  constructor(
    rulebook: Rulebook,
    readonly plan: ExperimentPlan,
  ) {
    this.seed = new Seed(plan.seed);
    const setup = rulebook.prepare(plan.scenario);
    this.setup = plan.isExplained ? explained(setup) : setup;
    this.rivals = (plan.rivals ?? []).map((rival) => rulebook.prepare(rival));
  }

  /** The endings of all its scenarios. */
  get endings(): string[] {
    return [...new Set(this.setups.flatMap(({ endings }) => endings))];
  }

  /** The endings that at least one of its scenarios can have. */
  get possibleEndings(): string[] {
    return [...new Set(this.setups.flatMap(possibleEndingsOf))];
  }

  get measures(): readonly string[] {
    return this.setup.measures;
  }

  /** What its scenarios describe and the rules do not play. */
  get leftOut(): Omission[] {
    return distinctOmissions(this.setups);
  }

  private get setups(): Setup[] {
    return [this.setup, ...this.rivals];
  }

  /** A label, such as a seat, is a number that has no mean. */
  isLabel(measure: string): boolean {
    return this.setup.labels?.includes(measure) ?? false;
  }

  hasSolver(): boolean {
    return this.setup.solve !== undefined;
  }

  solve(): Promise<Solution> {
    return attemptSolve(this.setup);
  }

  play(from: number, to: number): Tally {
    const tally = new Tally(to - from);
    const recorder = new OutcomeRecorder(tally, this.measures);
    const pairs = this.rivals.map((_, rival) => new PairRecorder(tally, this.measures, rival));
    for (let run = from; run < to; run++) this.playRun(run, recorder, pairs);
    return tally;
  }

  private playRun(run: number, recorder: OutcomeRecorder, pairs: readonly PairRecorder[]): void {
    try {
      const outcome = this.outcomeUnder(this.setup, run);
      recorder.record(outcome, run);
      if (pairs.length > 0) this.playRivals(run, outcome, pairs);
    } catch (error) {
      throw inRun(error, this.plan.seed, run);
    }
  }

  private playRivals(run: number, first: Outcome, pairs: readonly PairRecorder[]): void {
    this.rivals.forEach((rival, at) =>
      pairs[at]?.record(first, this.outcomeUnder(rival, run), run),
    );
  }

  private outcomeUnder(setup: Setup, run: number): Outcome {
    const outcome = autoplay(setup, this.seed, run, IGNORE);
    if (setup.endings.includes(outcome.ending)) return outcome;
    throw new RulesError(`a game ended in "${outcome.ending}", which is not among the endings`);
  }
}

function explained(setup: Setup): Setup {
  const { endings, leftOut } = setup;
  const explainer = setup.explainer?.();
  if (!explainer) return setup;
  const play = (dice: Random): Outcome => explainer.play(dice);
  return { endings, leftOut, measures: explainer.measures, play };
}

export function possibleEndingsOf({ endings, impossibleEndings = [] }: Setup): string[] {
  return endings.filter((ending) => !impossibleEndings.includes(ending));
}
