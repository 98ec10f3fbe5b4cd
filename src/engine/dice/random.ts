export type RandomState = readonly [number, number, number, number];

const RANGE = 2 ** 32;
const MOST_FOR_INTEGERS = 0xffff;

/**
 * A random number generator (sfc32). Never change how it draws: old seeds must keep their games.
 */
export class Random {
  constructor(
    private a: number,
    private b: number,
    private c: number,
    private counter: number,
  ) {}

  /** A whole number from 0 to `count - 1`, each as likely. */
  below(count: number): number {
    if (count < 1 || count !== (count & MOST_FOR_INTEGERS)) return this.belowAny(count);
    return scaledInIntegers(this.fairDraw(count), count);
  }

  roll(sides: number): number {
    return this.below(sides) + 1;
  }

  chance(probability: number): boolean {
    return this.next() >>> 0 < probability * RANGE;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("There is nothing to pick from.");
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled = items.slice();
    for (let last = items.length - 1; last > 0; last--) swap(shuffled, last, this.below(last + 1));
    return shuffled;
  }

  state(): RandomState {
    return [this.a, this.b, this.c, this.counter];
  }

  restore(state: RandomState): void {
    [this.a, this.b, this.c, this.counter] = state;
  }

  private belowAny(count: number): number {
    if (count < 1 || count !== (count | 0))
      throw new RangeError(`A die needs a whole number of sides from 1 up, not ${count}.`);
    return (((this.fairDraw(count) >>> 0) * count) / RANGE) | 0;
  }

  private fairDraw(count: number): number {
    let draw: number;
    do draw = this.next();
    while (isSurplus(Math.imul(draw, count) >>> 0, count));
    return draw;
  }

  /** Returns 32 random bits, as a signed integer. */
  private next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }
}

/** `count` rarely divides 2^32. The draws left over are rejected, because they would add bias. */
function isSurplus(remainder: number, count: number): boolean {
  return remainder < count && remainder < RANGE % count;
}

/** `draw * count / 2^32`, rounded down. In 16-bit halves it is faster than in floating point. */
function scaledInIntegers(draw: number, count: number): number {
  return (Math.imul(draw >>> 16, count) + (Math.imul(draw & 0xffff, count) >>> 16)) >>> 16;
}

function swap(items: unknown[], first: number, second: number): void {
  const held = items[first];
  items[first] = items[second];
  items[second] = held;
}
