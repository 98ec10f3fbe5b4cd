import { meanOf, type Moments, standardError } from "./counting/moments.js";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Estimate extends Interval {
  readonly rate: number;
}

/** All null for names, and where no game had a value. A single value has no interval. */
export interface MeanEstimate {
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export const NO_MEAN: MeanEstimate = { mean: null, low: null, high: null };

/** 95% of a normal distribution lies within this many standard deviations. */
export const Z = 1.959963984540054;
/** The same for Student's t, with 1 to 5 degrees of freedom. */
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** Wilson's interval, which is still valid for rates of 0% and 100%. The default `z` gives 95%. */
export function wilson(count: number, runs: number, z = Z): Estimate {
  const rate = count / runs;
  const centre = (count + z ** 2 / 2) / (runs + z ** 2);
  const reach = (z * Math.sqrt(count * (1 - rate) + z ** 2 / 4)) / (runs + z ** 2);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === runs ? 1 : centre + reach };
}

export function exactly(rate: number): Estimate {
  return { rate, low: rate, high: rate };
}

export function halfWidth({ low, high }: Interval): number {
  return (high - low) / 2;
}

/** How far the interval reaches on its longer side. Near 0% and 100% the sides differ. */
export function longerSide(value: number, { low, high }: Interval): number {
  return Math.max(value - low, high - value);
}

export function excludesZero({ low, high }: Interval): boolean {
  return low > 0 || high < 0;
}

/**
 * Bonett and Price's 95% interval for the difference of two rates on the same runs. It counts the
 * runs on which the two disagree, and adds one in each direction to correct for small samples.
 */
export function pairedDifference(gained: number, lost: number, runs: number): Interval {
  const [gain, loss] = [(gained + 1) / (runs + 2), (lost + 1) / (runs + 2)];
  const reach = Z * Math.sqrt((gain + loss - (gain - loss) ** 2) / (runs + 2));
  return { low: Math.max(-1, gain - loss - reach), high: Math.min(1, gain - loss + reach) };
}

/** A mean with Student's 95% interval. */
export function meanEstimate(moments: Moments | undefined): MeanEstimate {
  if (!moments || moments.count === 0) return NO_MEAN;
  const mean = meanOf(moments);
  if (moments.count === 1) return { ...NO_MEAN, mean };
  const reach = studentsT(moments.count - 1) * standardError(moments);
  return { mean, low: mean - reach, high: mean + reach };
}

/** Beyond the table, Fisher's expansion around the normal distribution. */
function studentsT(freedom: number): number {
  const first = (Z ** 3 + Z) / (4 * freedom);
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * freedom ** 3);
  return SMALL_T[freedom - 1] ?? Z + first + second + third;
}
