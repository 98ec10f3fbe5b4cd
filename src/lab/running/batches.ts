import type { Batch, Executor, Played } from "./executor.js";
import type { Experiment } from "./experiment.js";
import type { Counts } from "./tally.js";

/** Long enough to outweigh the handing over, and short enough for Ctrl-C to feel instant. */
const BATCH_MILLISECONDS = 40;
const MOST_GROWTH = 8;

/** Cuts a stretch of runs into batches sized by the clock, and gives them back in run order. */
export class Batches {
  private readonly inHand: Promise<Played>[] = [];
  private size = 1;

  constructor(
    private readonly experiment: Experiment,
    private from: number,
    private readonly to: number,
  ) {}

  async next(crew: Executor): Promise<Counts> {
    while (this.from < this.to && this.inHand.length < crew.capacity) this.handTo(crew);
    const { counts, milliseconds } = await this.inHand.shift()!;
    const growth = Math.min(MOST_GROWTH, BATCH_MILLISECONDS / milliseconds);
    this.size = Math.ceil(counts.runs * growth);
    return counts;
  }

  private handTo(crew: Executor): void {
    const batch: Batch = { from: this.from, to: Math.min(this.to, this.from + this.size) };
    const played = crew.play(this.experiment, batch);
    // Batches still in hand when the work stops are never awaited.
    played.catch(() => null);
    this.inHand.push(played);
    this.from = batch.to;
  }
}
