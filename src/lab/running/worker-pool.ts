import { Piscina } from "piscina";
import type { Batch, BatchResult, Workers } from "./executor.js";
import type { Experiment } from "./experiment.js";
import { rethrowFromThread, resultOf, type TaskEnd } from "./failure.js";
import type { Solution } from "./solution.js";

/** The plan is JSON text, so that a worker can cheaply compare it with its cached plan. */
export interface WorkerTask {
  readonly plan: string;
}

/** A game leaves little alive, so the usual 48 MB for new objects would only add to each thread. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

/** A pool of threads, each running a module that exports `ready`, `play` and `solve`. */
export class WorkerPool implements Workers {
  readonly capacity: number;
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly pool: Piscina;

  /** Each worker receives `game`, the name or path from which it loads the rulebook. */
  constructor(threads: number, module: URL, game: string) {
    const size = { minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 };
    const entry = { filename: module.href, name: "ready", workerData: game, execArgv: [] };
    this.pool = new Piscina({ ...entry, ...size, recordTiming: false, resourceLimits: LIMITS });
    this.capacity = 4 * threads;
    // The listener stays after closing, because a late result then raises an error that must be
    // ignored.
    this.pool.on("error", (error: Error) => this.waiting.forEach((reject) => reject(error)));
  }

  isReady(): Promise<boolean> {
    return this.run<boolean>("ready", {}).catch(() => false);
  }

  play({ plan }: Experiment, batch: Batch): Promise<BatchResult> {
    return this.run("play", { plan: JSON.stringify(plan), ...batch });
  }

  solve({ plan }: Experiment): Promise<Solution> {
    return this.run("solve", { plan: JSON.stringify(plan) });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async run<Result>(name: string, task: object): Promise<Result> {
    const end = this.pool.run(task, { name }) as Promise<TaskEnd<Result>>;
    return resultOf(await this.unlessBroken(end).catch(rethrowFromThread));
  }

  private unlessBroken<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      work.finally(() => this.waiting.delete(reject)).then(resolve, reject);
    });
  }
}
