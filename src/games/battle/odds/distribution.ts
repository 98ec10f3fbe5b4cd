/** Smaller chances are dropped: they cannot reach the twelfth decimal, and are most of the work. */
const NEGLIGIBLE = 1e-20;

export type Chance = readonly [value: number, chance: number];

/**
 * The chances of whole numbers. They may add up to less than 1: what is missing is the chance of
 * having reached a `limit`, such as the wounds that kill.
 */
export class Distribution {
  static readonly NEVER = new Distribution(0, new Float64Array());
  static readonly ZERO = new Distribution(0, Float64Array.of(1));

  private constructor(
    private readonly first: number,
    private readonly chances: Float64Array,
  ) {}

  static of(entries: readonly Chance[], limit = Infinity): Distribution {
    const kept = entries.filter(([value]) => value < limit);
    if (kept.length === 0) return Distribution.NEVER;
    const first = kept.reduce((least, [value]) => Math.min(least, value), Infinity);
    const last = kept.reduce((most, [value]) => Math.max(most, value), first);
    const chances = new Float64Array(last - first + 1);
    for (const [value, chance] of kept) chances[value - first]! += chance;
    return Distribution.trimmed(first, chances);
  }

  /** A weighted sum of distributions. */
  static mix(parts: readonly (readonly [Distribution, number])[]): Distribution {
    const live = parts.filter(([part]) => part.width > 0);
    if (live.length === 0) return Distribution.NEVER;
    const first = Math.min(...live.map(([part]) => part.first));
    const sum = new Float64Array(
      Math.max(...live.map(([part]) => part.first + part.width)) - first,
    );
    for (const [part, weight] of live) addInto(sum, part.first - first, part.chances, weight);
    return Distribution.trimmed(first, sum);
  }

  private static trimmed(first: number, chances: Float64Array): Distribution {
    const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
    if (start < 0) return Distribution.NEVER;
    const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1;
    return new Distribution(first + start, chances.subarray(start, end));
  }

  get width(): number {
    return this.chances.length;
  }

  mass(): number {
    return this.chances.reduce((sum, chance) => sum + chance, 0);
  }

  chanceOf(value: number): number {
    return this.chances[value - this.first] ?? 0;
  }

  entries(): Chance[] {
    const all = Array.from(this.chances, (chance, at): Chance => [this.first + at, chance]);
    return all.filter(([, chance]) => chance > 0);
  }

  /** `other` with the chance `share`, and otherwise this. */
  or(other: Distribution, share: number): Distribution {
    return Distribution.mix([
      [this, 1 - share],
      [other, share],
    ]);
  }

  /** Adds the chances of `other`, multiplied by `weight`, to these. */
  joinedBy(other: Distribution, weight: number): Distribution {
    return Distribution.mix([
      [this, 1],
      [other, weight],
    ]);
  }

  /** The distribution of the sum (a convolution), without the totals that reach `limit`. */
  plus(other: Distribution, limit = Infinity): Distribution {
    if (this.width === 0 || other.width === 0) return Distribution.NEVER;
    const first = this.first + other.first;
    const sum = new Float64Array(
      Math.max(0, Math.min(this.width + other.width - 1, limit - first)),
    );
    other.chances.forEach((chance, at) => chance > 0 && addInto(sum, at, this.chances, chance));
    return Distribution.trimmed(first, sum);
  }

  /** Adds `step` a random number of times: each further repeat happens with the chance `again`. */
  plusRepeated(step: Distribution, again: number, limit: number): Distribution {
    const sum = new Float64Array(limit - this.first);
    const standingStill = 1 / (1 - again * step.chanceOf(0));
    const moves = step.entries().filter(([value]) => value > 0);
    addInto(sum, 0, this.chances, (1 - again) * standingStill);
    for (let at = 0; at < sum.length; at++) spread(sum, at, moves, again * standingStill);
    return Distribution.trimmed(this.first, sum);
  }
}

function addInto(sum: Float64Array, offset: number, part: Float64Array, weight: number): void {
  const end = Math.min(part.length, sum.length - offset);
  for (let at = 0; at < end; at++) sum[offset + at]! += weight * part[at]!;
}

function spread(sum: Float64Array, from: number, moves: readonly Chance[], weight: number): void {
  const here = weight * sum[from]!;
  if (here < NEGLIGIBLE) return;
  for (const move of moves) if (from + move[0] < sum.length) sum[from + move[0]]! += here * move[1];
}
