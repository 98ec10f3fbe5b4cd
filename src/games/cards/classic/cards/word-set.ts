import { cached } from "../../../../engine/cached.js";
import { normalizeName } from "../../../../text/words.js";

/** Each name or tag gets a number when it is first seen, as numbers are quicker to compare. */
const NUMBERS = new Map<string, number>();
const BITS = 30;

/** A case-insensitive set of names or tags: those that a card has, or those that it asks for. */
export class WordSet {
  /** A quick filter, like a Bloom filter: two sets that share no bit cannot share a word. */
  readonly bits: number;
  private readonly numbers: readonly number[];

  constructor(readonly words: readonly string[]) {
    this.numbers = words.map(numberOf);
    this.bits = this.numbers.reduce((bits, number) => bits | (1 << (number % BITS)), 0);
  }

  overlaps(other: WordSet): boolean {
    return (this.bits & other.bits) !== 0 && this.numbers.some((it) => other.numbers.includes(it));
  }
}

function numberOf(word: string): number {
  const name = normalizeName(word);
  return cached(NUMBERS, name, () => NUMBERS.size);
}
