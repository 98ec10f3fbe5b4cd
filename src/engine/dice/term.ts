import type { Random } from "./random.js";

/** One group of like dice in a sum. */
export interface DiceTerm {
  readonly sign: number;
  readonly count: number;
  readonly sides: number;
  readonly kept: number;
  readonly keeps: "highest" | "lowest";
  /** Added to the roll: `3..8` is a d6 with an offset of 2. */
  readonly offset: number;
  /** A die that shows its highest face is rolled again, and added. */
  readonly explodes: boolean;
}

export const MOST_EXPLOSIONS = 20;

export function rollTerm(term: DiceTerm, random: Random): number {
  if (term.kept < term.count) return term.sign * rollAndKeep(term, random);
  let sum = term.offset;
  for (let die = 0; die < term.count; die++) {
    sum += term.explodes ? rollExploding(term.sides, random) : random.roll(term.sides);
  }
  return term.sign * sum;
}

/** Such as `2d6`: every die is rolled once and added. */
export function isPlain({ sign, count, kept, offset, explodes }: DiceTerm): boolean {
  return sign === 1 && kept === count && offset === 0 && !explodes;
}

/** The most that the term can add to a sum. */
export function highestOf({ sign, kept, sides, offset, explodes }: DiceTerm): number {
  const rolls = explodes ? MOST_EXPLOSIONS + 1 : 1;
  return sign * (offset + kept * (sign > 0 ? sides * rolls : lowestFace(sides, rolls)));
}

/** A die of one side always shows its highest face, so it always explodes. */
function lowestFace(sides: number, rolls: number): number {
  return sides === 1 ? rolls : 1;
}

function rollAndKeep({ count, sides, kept, keeps }: DiceTerm, random: Random): number {
  const faces = Array.from({ length: count }, () => random.roll(sides));
  faces.sort(keeps === "lowest" ? (a, b) => a - b : (a, b) => b - a);
  return faces.slice(0, kept).reduce((sum, face) => sum + face);
}

function rollExploding(sides: number, random: Random, rerolls = MOST_EXPLOSIONS): number {
  const face = random.roll(sides);
  return face === sides && rerolls > 0 ? face + rollExploding(sides, random, rerolls - 1) : face;
}
