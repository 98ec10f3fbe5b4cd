import { Piscina } from "piscina";
import type { Batch, Crew, Played } from "./crew.js";
import type { Experiment } from "./experiment.js";

/** What a worker is sent. The plan is text, so that a worker can tell when it is the same one. */
export interface Task extends Batch {
  readonly plan: string;
}

export class Workers implements Crew {
  readonly capacity: number;
  private readonly pool: Piscina<Task, Played>;

  /** `entry` is a module that plays tasks; it is handed `game`, to load the rulebook by. */
  constructor(threads: number, entry: URL, game: string) {
    const size = { minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 };
    this.pool = new Piscina({ filename: entry.href, workerData: game, execArgv: [], ...size });
    this.capacity = 4 * threads;
  }

  play({ plan }: Experiment, batch: Batch): Promise<Played> {
    return this.pool.run({ plan: JSON.stringify(plan), ...batch });
  }

  dismiss(): Promise<void> {
    return this.pool.destroy();
  }
}
