import { setImmediate } from "node:timers/promises";
import {
  type Batch,
  type BatchResult,
  type Executor,
  playBatch,
  type Workers,
} from "./executor.js";
import type { Experiment } from "./experiment.js";
import type { Solution } from "./solution.js";

export interface DispatchOptions {
  /** Absent, or resolves to undefined, if the rulebook cannot be loaded on another thread. */
  readonly startWorkers?: (threads: number) => Promise<Workers | undefined>;
  /** Aborts work that takes too long, so that the event loop is never blocked for long. */
  readonly withinTime?: <Value>(ms: number, work: () => Value) => { value: Value } | undefined;
}

const LONGEST_BUSY_MILLISECONDS = 300;

/** Plays on this thread until there are workers, and then on those. */
export class Dispatcher implements Executor {
  private readonly started: Workers[] = [];
  private workers?: Workers;
  private starting = Promise.resolve();
  private threads = 0;
  private isClosed = false;

  constructor(private readonly options: DispatchOptions) {}

  get capacity(): number {
    return this.workers?.capacity ?? 1;
  }

  /** Resolves when the workers are ready, or have failed to start. The pool never shrinks. */
  growTo(threads: number): Promise<void> {
    if (threads > this.threads) this.starting = this.start(threads);
    return this.starting;
  }

  async play(experiment: Experiment, batch: Batch): Promise<BatchResult> {
    const played = this.workers ? undefined : await this.playHere(experiment, batch);
    if (played) return played;
    await this.growTo(1);
    return this.workers?.play(experiment, batch) ?? playBatch(experiment, batch);
  }

  /** A solver cannot be timed out, so only a worker can keep it from blocking this thread. */
  async solve(experiment: Experiment): Promise<Solution> {
    if (this.options.withinTime) await this.growTo(1);
    return this.workers?.solve(experiment) ?? experiment.solve();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.started.map((workers) => workers.close()));
  }

  private async playHere(experiment: Experiment, batch: Batch): Promise<BatchResult | undefined> {
    // Yields to the event loop first, so that Ctrl-C is handled.
    await setImmediate();
    const { withinTime } = this.options;
    const play = (): BatchResult => playBatch(experiment, batch);
    return withinTime ? withinTime(LONGEST_BUSY_MILLISECONDS, play)?.value : play();
  }

  /** A pool that is replaced still finishes its pending batches. */
  private async start(threads: number): Promise<void> {
    this.threads = threads;
    const workers = await this.options.startWorkers?.(threads);
    if (!workers || this.isClosed) return workers?.close();
    this.started.push(workers);
    const isReady = await workers.isReady();
    if (isReady && workers.capacity > this.capacity) this.workers = workers;
  }
}
