import type { Random } from "./dice/random.js";
import { refuse } from "./refusal.js";

export const MILLION = 1_000_000;

const PERCENTAGE = /^(\d+(?:\.\d{1,4}0*)?|\.\d{1,4})\s*(%?)$/;

/** Counts in whole millionths, because 0.57 * 100 is 56.99999999999999. */
export class Percentage {
  private constructor(readonly millionths: number) {}

  /** `Percentage.of(39)` is 39%. */
  static of(percent: number): Percentage {
    return Percentage.parse(`${percent}%`);
  }

  /** Throws a Refusal that says what is wrong with the text. */
  static parse(text: string): Percentage {
    return new Percentage(millionthsOf(text));
  }

  static ofMillionths(millionths: number): Percentage {
    return new Percentage(millionths);
  }

  /** From 0 to 1. */
  get fraction(): number {
    return this.millionths / MILLION;
  }

  /** This share of a whole number, rounded down. */
  shareOf(whole: number): number {
    return Math.floor((whole * this.millionths) / MILLION);
  }

  /** Whether `part` is less than this share of `whole`. */
  exceeds(part: number, whole: number): boolean {
    return part * MILLION < whole * this.millionths;
  }

  /** Whether something with this chance happens. */
  happens(random: Random): boolean {
    return random.chance(this.fraction);
  }

  toString(): string {
    return `${this.millionths / 10_000}%`;
  }
}

/** `39%` or `39` as whole millionths. */
export function millionthsOf(text: string): number {
  const [, digits, sign] = PERCENTAGE.exec(text.trim()) ?? [];
  const percent = Number(digits);
  if (!(percent <= 100)) refuse(`"${text}" is not a percentage from 0% to 100%, to 4 decimals`);
  if (sign || percent === 0 || percent > 1) return Math.round(percent * 10_000);
  refuse(`${percent} is ambiguous: write ${percent}% or ${Number((percent * 100).toFixed(2))}%`);
}
