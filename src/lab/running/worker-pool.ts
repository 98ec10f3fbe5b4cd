import { Piscina } from "piscina";
import type { Batch, Executor, Played } from "./executor.js";
import type { Experiment } from "./experiment.js";

/** What a worker is sent. The plan is text, so that a worker can tell when it is the same one. */
export interface Task extends Batch {
  readonly plan: string;
}

export class WorkerPool implements Executor {
  readonly capacity: number;
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly pool: Piscina<Task, Played>;

  /** `entry` is a module that plays tasks; it is handed `game`, to load the rulebook by. */
  constructor(threads: number, entry: URL, game: string) {
    const size = { minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 };
    this.pool = new Piscina({ filename: entry.href, workerData: game, execArgv: [], ...size });
    this.capacity = 4 * threads;
    // Also heard after dismissal, when a late result finds its task gone and nobody is waiting.
    this.pool.on("error", (error: Error) => this.waiting.forEach((reject) => reject(error)));
  }

  play({ plan }: Experiment, batch: Batch): Promise<Played> {
    const played = this.pool.run({ plan: JSON.stringify(plan), ...batch });
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      played.finally(() => this.waiting.delete(reject)).then(resolve, reject);
    });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
