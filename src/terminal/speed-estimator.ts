interface Sample {
  /** Milliseconds since the job started. */
  readonly at: number;
  readonly share: number;
}

const START: Sample = { at: 0, share: 0 };
/** Samples are spaced by this share of the elapsed time, so a long job keeps only a few hundred. */
const SPACING = 0.05;
/** The speed has settled when one stretch is no more than this much faster than the one before. */
const MOST_SPEED_UP = 1.3;
/** After this many milliseconds, the speed always counts as settled. */
const WARM_UP = 6000;
/** Until this share of the job is done, a steady speed may only mean that the job is stalled. */
const LEAST_SHARE = 0.005;
const LEAST_DOUBT = 4;

/** Estimates a job's speed. A job starts slowly, while code is compiled and workers start. */
export class SpeedEstimator {
  private samples = [START];
  private latest = START;

  note(at: number, share: number): void {
    // A job that has grown is measured afresh.
    if (share < this.latest.share) this.samples = [];
    this.latest = { at, share };
    const last = this.samples.at(-1);
    if (!last || at > last.at * (1 + SPACING)) this.samples.push(this.latest);
  }

  /** Uses the best of the recent average speeds. */
  secondsLeft(): number {
    const speeds = [0, 0.5, 0.75].map((from) => speedOver(this.sampleAt(from), this.latest));
    return (1 - this.latest.share) / Math.max(...speeds) / 1000;
  }

  /** The factor by which `secondsLeft` may still be too high. */
  doubt(): number {
    return this.isSettled() ? 1 : (WARM_UP / this.latest.at) * LEAST_DOUBT;
  }

  isSettled(): boolean {
    const [quarter, half, late] = [this.sampleAt(0.25), this.sampleAt(0.5), this.sampleAt(0.75)];
    const isLevel = (from: Sample, split: Sample): boolean =>
      speedOver(split, this.latest) <= speedOver(from, split) * MOST_SPEED_UP;
    if (this.latest.at >= WARM_UP) return true;
    return this.latest.share >= LEAST_SHARE && isLevel(quarter, half) && isLevel(half, late);
  }

  /** The last sample taken within that share of the elapsed time. */
  private sampleAt(share: number): Sample {
    const sample = this.samples.findLast(({ at }) => at <= this.latest.at * share);
    return sample ?? this.samples[0] ?? START;
  }
}

function speedOver(from: Sample, to: Sample): number {
  return (to.share - from.share) / (to.at - from.at) || 0;
}
