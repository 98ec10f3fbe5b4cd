import { availableParallelism } from "node:os";
import { Batches } from "./batches.js";
import { type Executor, THIS_THREAD } from "./executor.js";
import type { Experiment } from "./experiment.js";
import { type Counts, Tally } from "./tally.js";

export interface Conditions {
  /** Left out: as many as the job repays. */
  readonly workers?: number;
  /** Left out: the rulebook cannot be loaded on another thread. */
  readonly startWorkers?: (threads: number) => Promise<Executor>;
  /** Never play on this thread, so that even a rule that loops can be stopped. */
  readonly isolate?: boolean;
  readonly stop?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Milliseconds: how long to watch a job, and how much must be left to repay starting workers. */
const WORTH_HIRING = { after: 200, left: 1500 };
const MOST_UNASKED_WORKERS = 16;

/** Gets runs played. Who plays them, and in what batches, never shows in a result. */
export class Runner {
  private readonly crews = [THIS_THREAD];
  private threads = 0;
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

  /** Brings a tally up to so many runs. If stopped, it holds the first of them. */
  async tally(
    experiment: Experiment,
    runs: number,
    tally = new Tally(experiment.measures),
  ): Promise<Tally> {
    const batches = new Batches(experiment, tally.runs, runs);
    while (tally.runs < runs && !this.isStopped()) tally.absorb(await this.nextOf(batches));
    return tally;
  }

  async close(): Promise<void> {
    await Promise.all(this.crews.map((crew) => crew.close()));
  }

  private async nextOf(batches: Batches): Promise<Counts> {
    await this.staff();
    const counts = await unlessStopped(batches.next(this.crews.at(-1)!), this.conditions.stop);
    this.advance(counts.runs);
    return counts;
  }

  /** Crews only ever grow, and one that is replaced finishes what it has in hand. */
  private async staff(): Promise<void> {
    const { startWorkers, isolate } = this.conditions;
    const threads = this.threadsWanted();
    if (!startWorkers || threads <= this.threads || (threads === 1 && !isolate)) return;
    this.threads = threads;
    this.crews.push(await startWorkers(threads));
  }

  private threadsWanted(): number {
    if (this.conditions.workers !== undefined) return this.conditions.workers;
    const spent = performance.now() - this.start;
    const left = spent * (this.expected / Math.max(1, this.played) - 1);
    const repays = this.played > 0 && spent > WORTH_HIRING.after && left > WORTH_HIRING.left;
    return repays ? Math.min(availableParallelism(), MOST_UNASKED_WORKERS) : 1;
  }
}

function unlessStopped(batch: Promise<Counts>, stop?: AbortSignal): Promise<Counts> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve({ runs: 0, columns: [] });
    stop?.addEventListener("abort", giveUp);
    batch.finally(() => stop?.removeEventListener("abort", giveUp)).then(resolve, reject);
    if (stop?.aborted) giveUp();
  });
}
