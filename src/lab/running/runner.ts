import { availableParallelism } from "node:os";
import { Tally, type TallyData } from "../counting/tally.js";
import { Batches } from "./batches.js";
import { Dispatcher, type DispatchOptions } from "./dispatcher.js";
import type { Experiment } from "./experiment.js";
import { abandonable, overlapped } from "./overlap.js";
import type { Solution } from "./solution.js";

export interface RunnerOptions extends DispatchOptions {
  /** Default: workers are started only if the job is long enough to gain from them. */
  readonly workers?: number;
  /** Never play on this thread. A user's rules may not survive being cut short by `withinTime`. */
  readonly isolate?: boolean;
  readonly stop?: AbortSignal;
  readonly onProgress?: (share: number, dependsOnRuns: boolean) => void;
}

/** In milliseconds: how long to time a job first, and how much must remain to justify workers. */
const WORTH_WORKERS = { after: 600, left: 3000 };
const MOST_UNASKED_WORKERS = 16;
/** A new scenario starts small, because its games may be far slower than the last one's. */
const LARGEST_FIRST_BATCH = 100;

/** Schedules runs. The number of threads and the batch sizes never affect a result. */
export class Runner {
  private readonly dispatcher: Dispatcher;
  private readonly whenStopped = new Set<() => void>();
  private start = performance.now();
  private played = 0;
  private expected = 1;
  private lastBatch = 1;
  private dependsOnRuns = false;

  constructor(private readonly options: RunnerOptions = {}) {
    this.dispatcher = new Dispatcher(options);
    options.stop?.addEventListener("abort", () => this.whenStopped.forEach((giveUp) => giveUp()));
  }

  isStopped(): boolean {
    return this.options.stop?.aborted ?? false;
  }

  /**
   * Starts tracking a job's progress. `dependsOnRuns` is false if `--runs` hardly affects its time.
   */
  begin(runs: number, dependsOnRuns = true): void {
    this.start = performance.now();
    this.played = 0;
    this.expected = runs;
    this.dependsOnRuns = dependsOnRuns;
  }

  /** Revises how much of the job is left. */
  expectMore(runs: number): void {
    this.expected = this.played + runs;
  }

  /** Reports progress on the current job. */
  advance(runs: number): void {
    this.played += runs;
    this.options.onProgress?.(this.played / this.expected, this.dependsOnRuns);
  }

  /**
   * Plays until the tally has `runs` runs. If stopped, the tally holds the first runs, with no
   * gaps.
   */
  async tally(experiment: Experiment, runs: number, tally = new Tally()): Promise<Tally> {
    const size = Math.min(this.lastBatch, Math.max(LARGEST_FIRST_BATCH, tally.runs));
    const batches = new Batches(experiment, { from: tally.runs, to: runs }, size);
    while (tally.runs < runs && !this.isStopped()) {
      tally.merge((await this.unlessStopped(this.nextOf(batches))) ?? new Tally());
    }
    this.lastBatch = batches.size;
    return tally;
  }

  /** If stopped, returns a solution with no odds. */
  async solve(experiment: Experiment): Promise<Solution> {
    if (!experiment.hasSolver() || this.isStopped()) return {};
    return (await this.unlessStopped(this.dispatcher.solve(experiment))) ?? {};
  }

  /** If stopped, returns only the results of the first items, which were complete. */
  async each<Item, Result>(items: Item[], job: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (const next of overlapped(items, job, this.dispatcher)) {
      const result = await next;
      if (this.isStopped()) break;
      results.push(result);
    }
    return results;
  }

  close(): Promise<void> {
    return this.dispatcher.close();
  }

  private async nextOf(batches: Batches): Promise<TallyData> {
    await this.startWorkers();
    const counts = await batches.next(this.dispatcher);
    this.advance(counts.runs);
    return counts;
  }

  /**
   * Waits only for workers that are required. Optional ones start while this thread goes on
   * playing.
   */
  private async startWorkers(): Promise<void> {
    const { workers, isolate } = this.options;
    if (isolate || (workers ?? 1) > 1) await this.dispatcher.growTo(workers ?? 1);
    const threads = workers === undefined ? this.threadsWorthStarting() : 1;
    if (threads > 1) void abandonable(this.dispatcher.growTo(threads));
  }

  private threadsWorthStarting(): number {
    const spent = performance.now() - this.start;
    const left = spent * (this.expected / Math.max(1, this.played) - 1);
    const repays = this.played > 0 && spent > WORTH_WORKERS.after && left > WORTH_WORKERS.left;
    return repays ? Math.min(availableParallelism(), MOST_UNASKED_WORKERS) : 1;
  }

  private unlessStopped<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      this.whenStopped.add(giveUp);
      work.finally(() => this.whenStopped.delete(giveUp)).then(resolve, reject);
    });
  }
}
