import { normalizeName } from "../../../../text/words.js";

/** Each name or tag gets a number when it is first seen, as numbers are quicker to compare. */
const NUMBERS = new Map<string, number>();
const BITS = 30;

/** Some names or tags, in any letter case: those that a card has, or those that it asks for. */
export class WordSet {
  /** Two sets that share no bit share no word. Two that do share a bit still may not. */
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
  const number = NUMBERS.get(name) ?? NUMBERS.size;
  NUMBERS.set(name, number);
  return number;
}
