interface Sample {
  /** Milliseconds from the start. */
  readonly at: number;
  readonly share: number;
}

const START: Sample = { at: 0, share: 0 };
/** Samples are this share of the time apart, so a job of hours keeps only a few hundred. */
const SPACING = 0.05;
/** The speed has settled when one stretch is no more than this much faster than the one before. */
const MOST_SPEED_UP = 1.3;
/** Milliseconds. After this, the speed is as settled as it will get. */
const WARM_UP = 6000;
/** Before this much is done, a level speed may only be a stall. */
const LEAST_SHARE = 0.005;
const LEAST_DOUBT = 4;

/** Judges a job's speed. Its start is slow: code is still being compiled, and workers starting. */
export class Speedometer {
  private samples = [START];
  private latest = START;

  note(at: number, share: number): void {
    // A job that has grown is measured afresh.
    if (share < this.latest.share) this.samples = [];
    this.latest = { at, share };
    const last = this.samples.at(-1);
    if (!last || at > last.at * (1 + SPACING)) this.samples.push(this.latest);
  }

  /** At the best speed that it has kept up lately. */
  secondsLeft(): number {
    const speeds = [0, 0.5, 0.75].map((from) => speedOver(this.sampleAt(from), this.latest));
    return (1 - this.latest.share) / Math.max(...speeds) / 1000;
  }

  /** How many times too long `secondsLeft` may still be. */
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

  /** The last one within that share of the time so far. */
  private sampleAt(share: number): Sample {
    const sample = this.samples.findLast(({ at }) => at <= this.latest.at * share);
    return sample ?? this.samples[0] ?? START;
  }
}

function speedOver(from: Sample, to: Sample): number {
  return (to.share - from.share) / (to.at - from.at) || 0;
}
