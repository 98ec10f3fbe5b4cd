import { setImmediate } from "node:timers/promises";
import type { Experiment } from "./experiment.js";
import type { Counts } from "./tally.js";

export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface Played {
  readonly counts: Counts;
  readonly milliseconds: number;
}

/** Whoever plays the batches: this thread, or workers. */
export interface Executor {
  /** How many batches it should have in hand. */
  readonly capacity: number;
  play(experiment: Experiment, batch: Batch): Promise<Played>;
  close(): Promise<void>;
}

export const THIS_THREAD: Executor = {
  capacity: 1,
  // Waiting a turn first lets Ctrl-C be heard.
  play: (experiment, batch) => setImmediate().then(() => playBatch(experiment, batch)),
  close: () => Promise.resolve(),
};

export function playBatch(experiment: Experiment, { from, to }: Batch): Played {
  const start = performance.now();
  const counts = experiment.play(from, to);
  return { counts, milliseconds: performance.now() - start };
}
