/** Values are added as whole multiples of 1 / SCALE, so a sum does not depend on their order. */
const SCALE = 2 ** 128;

/** The count, sum and sum of squares of some numbers. */
export interface Moments {
  readonly count: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

export const NO_MOMENTS: Moments = { count: 0, sum: 0n, squares: 0n };

/** The moments of one value that occurred `count` times. */
export function momentsOf(value: number, count: number): Moments {
  const scaled = BigInt(Math.round(value * SCALE));
  const sum = scaled * BigInt(count);
  return { count, sum, squares: sum * scaled };
}

export function combined(a: Moments, b: Moments): Moments {
  return { count: a.count + b.count, sum: a.sum + b.sum, squares: a.squares + b.squares };
}

export function meanOf({ count, sum }: Moments): number {
  return Number(sum) / SCALE / count;
}

/** The standard error of the mean. It takes at least two values. */
export function standardError({ count, sum, squares }: Moments): number {
  const spread = Number(BigInt(count) * squares - sum * sum) / SCALE ** 2;
  return Math.sqrt(spread / (count - 1)) / count;
}
