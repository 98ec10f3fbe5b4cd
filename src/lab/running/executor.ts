import type { TallyData } from "../counting/tally.js";
import type { Experiment } from "./experiment.js";
import type { Solution } from "./solution.js";

export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface BatchResult {
  readonly counts: TallyData;
  readonly milliseconds: number;
}

/** Plays batches, on this thread or on others. */
export interface Executor {
  /** How many batches should be pending at once. */
  readonly capacity: number;
  play(experiment: Experiment, batch: Batch): Promise<BatchResult>;
}

/** An executor on other threads, which leaves this thread free to handle Ctrl-C. */
export interface Workers extends Executor {
  /** False if they cannot start. */
  isReady(): Promise<boolean>;
  solve(experiment: Experiment): Promise<Solution>;
  close(): Promise<void>;
}

export function playBatch(experiment: Experiment, { from, to }: Batch): BatchResult {
  const start = performance.now();
  const counts = experiment.play(from, to);
  return { counts, milliseconds: performance.now() - start };
}
