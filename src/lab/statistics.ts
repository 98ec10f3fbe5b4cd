export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Estimate extends Interval {
  readonly rate: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959963984540054;

/** Wilson's 95% interval, which stays honest at 0 and at 100%. */
export function wilson(count: number, runs: number): Estimate {
  const rate = count / runs;
  const centre = (count + Z ** 2 / 2) / (runs + Z ** 2);
  const reach = (Z * Math.sqrt(count * (1 - rate) + Z ** 2 / 4)) / (runs + Z ** 2);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === runs ? 1 : centre + reach };
}

export function exactly(rate: number): Estimate {
  return { rate, low: rate, high: rate };
}

export function halfWidth({ low, high }: Interval): number {
  return (high - low) / 2;
}

/**
 * Bonett and Price's 95% interval for the difference of two rates on the same runs. Only the runs
 * on which the two disagree count, and one imagined each way keeps small samples honest.
 */
export function pairedDifference(gained: number, lost: number, runs: number): Interval {
  const [gain, loss] = [(gained + 1) / (runs + 2), (lost + 1) / (runs + 2)];
  const reach = Z * Math.sqrt((gain + loss - (gain - loss) ** 2) / (runs + 2));
  return { low: Math.max(-1, gain - loss - reach), high: Math.min(1, gain - loss + reach) };
}
