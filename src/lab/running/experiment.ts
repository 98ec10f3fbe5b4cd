import { autoplay } from "../../engine/autoplay.js";
import type { Outcome } from "../../engine/events.js";
import type { Rulebook, Setup } from "../../engine/rulebook.js";
import { Seed } from "../../engine/dice/seed.js";
import { Tally } from "./tally.js";

/** One scenario, or two to play side by side. Plain data, so that it can pass between threads. */
export interface Plan {
  readonly seed: string;
  readonly scenario: unknown;
  readonly rival?: unknown;
}

/** The one ending of a run that was played under two scenarios. */
export function pairOf(first: string, second: string): string {
  return `${first}\n${second}`;
}

/** A plan made ready to play any of its runs. */
export class Experiment {
  readonly endings: readonly string[];
  readonly measures: readonly string[];
  private readonly seed: Seed;
  private readonly setup: Setup;
  private readonly rival?: Setup;

  constructor(
    rulebook: Rulebook,
    readonly plan: Plan,
  ) {
    this.seed = new Seed(plan.seed);
    this.setup = rulebook.prepare(plan.scenario);
    if (plan.rival !== undefined) this.rival = rulebook.prepare(plan.rival);
    this.endings = [...new Set([...this.setup.endings, ...(this.rival?.endings ?? [])])];
    this.measures = this.rival ? [] : this.setup.measures;
  }

  isLabel(measure: string): boolean {
    const { labels = [] } = this.setup;
    return labels.includes(measure);
  }

  play(from: number, to: number): Tally {
    const tally = new Tally(this.measures);
    for (let run = from; run < to; run++) tally.record(this.outcomeOf(run), run);
    return tally;
  }

  private outcomeOf(run: number): Outcome {
    const outcome = this.outcomeUnder(this.setup, run);
    if (!this.rival) return outcome;
    return { ending: pairOf(outcome.ending, this.outcomeUnder(this.rival, run).ending) };
  }

  private outcomeUnder(setup: Setup, run: number): Outcome {
    const outcome = autoplay(setup, this.seed, run, ignore);
    if (setup.endings.includes(outcome.ending)) return outcome;
    throw new Error(`Run ${run} ended in "${outcome.ending}", which is not among the endings.`);
  }
}

function ignore(): void {}
