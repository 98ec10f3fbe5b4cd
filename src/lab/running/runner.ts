import { availableParallelism } from "node:os";
import { Batches } from "./batches.js";
import { type Crew, THIS_THREAD } from "./crew.js";
import type { Experiment } from "./experiment.js";
import { type Counts, Tally } from "./tally.js";

export interface Conditions {
  /** Left out: as many as the job repays. */
  readonly workers?: number;
  /** Left out: the rulebook cannot be loaded on another thread. */
  readonly hire?: (threads: number) => Promise<Crew>;
  readonly stop?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Milliseconds: how long to watch a job, and how much must be left to repay starting workers. */
const WORTH_HIRING = { after: 200, left: 1500 };
const MOST_UNASKED_WORKERS = 16;

/** Gets runs played. Who plays them, and in what batches, never shows in a result. */
export class Runner {
  private crew = THIS_THREAD;
  private readonly start = performance.now();
  private played = 0;
  private expected = 1;

  constructor(private readonly conditions: Conditions = {}) {}

  isStopped(): boolean {
    return this.conditions.stop?.aborted ?? false;
  }

  /** Starts on a job of so many runs. */
  begin(runs: number): void {
    this.played = 0;
    this.expect(runs);
  }

  /** Revises the size of the job. */
  expect(runs: number): void {
    this.expected = runs;
  }

  /** Notes work towards what was expected. */
  advance(runs: number): void {
    this.played += runs;
    this.conditions.onProgress?.(this.played / this.expected);
  }

  /** Brings a tally up to so many runs. If stopped, it holds the first runs, and at least one. */
  async tally(
    experiment: Experiment,
    runs: number,
    tally = new Tally(experiment.measures),
  ): Promise<Tally> {
    const batches = new Batches(experiment, tally.runs, runs);
    do tally.absorb(await this.nextOf(batches));
    while (tally.runs < runs && !this.isStopped());
    return tally;
  }

  close(): Promise<void> {
    return this.crew.dismiss();
  }

  private async nextOf(batches: Batches): Promise<Counts> {
    const { hire } = this.conditions;
    const threads = this.threadsWanted();
    if (hire && threads > 1 && this.crew === THIS_THREAD) this.crew = await hire(threads);
    const counts = await batches.next(this.crew);
    this.advance(counts.runs);
    return counts;
  }

  private threadsWanted(): number {
    if (this.conditions.workers !== undefined) return this.conditions.workers;
    const spent = performance.now() - this.start;
    const left = spent * (this.expected / Math.max(1, this.played) - 1);
    const repays = this.played > 0 && spent > WORTH_HIRING.after && left > WORTH_HIRING.left;
    return repays ? Math.min(availableParallelism(), MOST_UNASKED_WORKERS) : 1;
  }
}
