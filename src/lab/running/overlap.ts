import type { Executor } from "./executor.js";

/**
 * Only jobs quicker than this overlap. A longer job keeps the workers busy by itself, and Ctrl-C
 * would lose the results of all overlapping jobs.
 */
const QUICK_MILLISECONDS = 100;

/** Starts a job for each item, in order. Quick jobs start early, so that no worker waits. */
export function* overlapped<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Promise<Result>,
  executor: Executor,
): Generator<Promise<Result>> {
  const queue = new JobQueue<Result>(executor);
  for (const item of items) yield* queue.add(job(item));
  yield* queue.pending;
}

class JobQueue<Result> {
  readonly pending: Promise<Result>[] = [];
  private readonly start = performance.now();
  private added = 0;

  constructor(private readonly executor: Executor) {}

  /** Returns the oldest jobs, which must finish before another starts. */
  add(job: Promise<Result>): Promise<Result>[] {
    const finished = this.added++ - this.pending.length;
    const areQuick = performance.now() - this.start < finished * QUICK_MILLISECONDS;
    const overlap = areQuick ? Math.floor(this.executor.capacity / 2) : 0;
    this.pending.push(abandonable(job));
    return this.pending.splice(0, this.pending.length - overlap);
  }
}

/**
 * Prevents an unhandled rejection from pending work that is never awaited because its job stopped.
 */
export function abandonable<Value>(work: Promise<Value>): Promise<Value> {
  work.catch(() => null);
  return work;
}
