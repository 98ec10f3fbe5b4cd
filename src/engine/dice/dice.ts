import { total } from "../total.js";
import { pipsOf, readNotation } from "./notation.js";
import type { Random } from "./random.js";
import { type DiceTerm, highestOf, isPlain, rollTerm } from "./term.js";

/** A sum such as `2d8+3`, `3..8` or `4d6kh3`. A total under 0 counts as 0. */
export class Dice {
  /** Most sums are one plain term, and a duel is faster if that is rolled here. Otherwise 0. */
  private readonly count: number;
  private readonly sides: number;

  private constructor(
    readonly terms: readonly DiceTerm[],
    readonly bonus: number,
  ) {
    const only = terms.length === 1 ? terms.find(isPlain) : undefined;
    this.count = only?.count ?? 0;
    this.sides = only?.sides ?? 0;
  }

  /** Throws a Refusal that says what is wrong with the notation. */
  static parse(notation: string): Dice {
    const { terms, bonus } = readNotation(notation);
    return new Dice(terms, bonus);
  }

  roll(random: Random): number {
    let sum = this.count === 0 ? rollTerms(this.terms, random) : 0;
    for (let die = this.count; die > 0; die--) sum += random.roll(this.sides);
    return Math.max(0, this.bonus + sum);
  }

  /** Every dice term twice, and the flat bonus once. */
  doubled(isDoubled: (term: DiceTerm) => boolean = () => true): Dice {
    return new Dice([...this.terms, ...this.terms.filter(isDoubled)], this.bonus);
  }

  plus(bonus: number): Dice {
    return new Dice(this.terms, this.bonus + bonus);
  }

  highest(): number {
    return Math.max(0, this.bonus + total(this.terms, highestOf));
  }

  /** Dice times sides, over all terms. */
  pips(): number {
    return pipsOf(this.terms);
  }
}

function rollTerms(terms: readonly DiceTerm[], random: Random): number {
  let sum = 0;
  for (const term of terms) sum += rollTerm(term, random);
  return sum;
}
