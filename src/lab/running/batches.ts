import type { TallyData } from "../counting/tally.js";
import type { Batch, BatchResult, Executor } from "./executor.js";
import type { Experiment } from "./experiment.js";
import { abandonable } from "./overlap.js";

/** Long enough to outweigh the cost of messaging a worker, and short enough for a quick Ctrl-C. */
const BATCH_MILLISECONDS = 40;
const MOST_GROWTH = 8;

/**
 * Splits a range of runs into batches of a steady duration, and returns their results in run order.
 */
export class Batches {
  private readonly pending: Promise<BatchResult>[] = [];

  /** `size` is the number of runs in the next batch. */
  constructor(
    private readonly experiment: Experiment,
    private unplayed: Batch,
    public size: number,
  ) {}

  async next(executor: Executor): Promise<TallyData> {
    const { counts, milliseconds } = await this.oldestFrom(executor);
    const growth = Math.min(MOST_GROWTH, BATCH_MILLISECONDS / milliseconds);
    this.size = Math.ceil(counts.runs * growth);
    return counts;
  }

  /** Takes the oldest batch, and keeps the executor full with those that follow it. */
  private oldestFrom(executor: Executor): Promise<BatchResult> {
    const oldest = this.pending.shift() ?? this.submitTo(executor);
    while (this.unplayed.from < this.unplayed.to && this.pending.length + 1 < executor.capacity)
      this.pending.push(this.submitTo(executor));
    return oldest;
  }

  private submitTo(executor: Executor): Promise<BatchResult> {
    const { from, to } = this.unplayed;
    const end = Math.min(to, from + this.size);
    this.unplayed = { from: end, to };
    return abandonable(executor.play(this.experiment, { from, to: end }));
  }
}
