import { type DiceTerm, readNotation } from "./notation.js";
import type { Random } from "./random.js";

/** A sum such as `2d8+3` or `4d6kh3`. A total under 0 counts as 0. */
export class Dice {
  private constructor(
    readonly terms: readonly DiceTerm[],
    readonly bonus: number,
  ) {}

  /** Throws a Refusal that says what is wrong with the notation. */
  static parse(notation: string): Dice {
    const { terms, bonus } = readNotation(notation);
    return new Dice(terms, bonus);
  }

  roll(random: Random): number {
    let total = this.bonus;
    for (const term of this.terms) total += term.sign * rollTerm(term, random);
    return Math.max(0, total);
  }

  /** Every dice term twice, and the flat bonus once. */
  doubled(): Dice {
    return new Dice([...this.terms, ...this.terms], this.bonus);
  }
}

function rollTerm(term: DiceTerm, random: Random): number {
  if (term.kept < term.count) return rollAndKeep(term, random);
  let sum = 0;
  for (let die = 0; die < term.count; die++) sum += random.roll(term.sides);
  return sum;
}

function rollAndKeep({ count, sides, kept, keeps }: DiceTerm, random: Random): number {
  const faces = Array.from({ length: count }, () => random.roll(sides));
  faces.sort(keeps === "lowest" ? (a, b) => a - b : (a, b) => b - a);
  return faces.slice(0, kept).reduce((sum, face) => sum + face);
}
