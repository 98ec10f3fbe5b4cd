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
  /** Left out, or resolving to nothing: the rulebook cannot be loaded on another thread. */
  readonly startWorkers?: (threads: number) => Promise<Workers | undefined>;
  /** Gives up on work that takes too long. With it, this thread is never busy for long. */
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

  /** Resolves when so many workers are ready, or have failed to start. Fewer are never taken. */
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
    // Waiting a turn first lets Ctrl-C be heard.
    await setImmediate();
    const { withinTime } = this.options;
    const play = (): BatchResult => playBatch(experiment, batch);
    return withinTime ? withinTime(LONGEST_BUSY_MILLISECONDS, play)?.value : play();
  }

  /** Workers that are replaced still finish what they have in hand. */
  private async start(threads: number): Promise<void> {
    this.threads = threads;
    const workers = await this.options.startWorkers?.(threads);
    if (!workers || this.isClosed) return workers?.close();
    this.started.push(workers);
    const isReady = await workers.isReady();
    if (isReady && workers.capacity > this.capacity) this.workers = workers;
  }
}
