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

/** Whoever plays the batches. */
export interface Executor {
  /** How many batches it should have in hand. */
  readonly capacity: number;
  play(experiment: Experiment, batch: Batch): Promise<BatchResult>;
}

/** An executor on other threads, which leaves this one free to hear Ctrl-C. */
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
