import type { Question } from "../../../engine/choice.js";
import { grouped } from "../../../text/words.js";
import { askFor, type Dialogue } from "./choices.js";

/** A whole number as people type it: "12", "1,000", "+5", or with its unit, as in "50%". */
export function wholeNumberIn(text: string, unit = /(?:)/): number | undefined {
  const pattern = new RegExp(String.raw`^\+?(\d{1,3}(?:,\d{3})+|\d+)\s*(?:${unit.source})?$`, "i");
  const digits = pattern.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

interface Range {
  readonly least: number;
  readonly most: number;
}

export function isWithin(value: number | undefined, { least, most }: Range): boolean {
  return value !== undefined && value >= least && value <= most;
}

/** Inches, from "70", "70 in", "5'10" or "5 feet 10". */
export function inchesIn(text: string): number | undefined {
  const inches = /"|in|inch|inches/;
  const [, feet, rest] = /^(\d+)\s*(?:'|ft|feet|foot)\s*(.*)$/i.exec(text.trim()) ?? [];
  if (feet === undefined) return wholeNumberIn(text, inches);
  const over = rest ? wholeNumberIn(rest, inches) : 0;
  return over === undefined ? undefined : 12 * Number(feet) + over;
}

type NumberQuestion = Question & { readonly topic: "creation" | "quantity" };

/** A range, and how an answer is read if it may have a unit. */
export interface Measure extends Range {
  readonly read?: (text: string) => number | undefined;
}

export function* askNumber(question: NumberQuestion, measure: Measure): Dialogue<number> {
  const { least, most, read = wholeNumberIn } = measure;
  const demand = `Give a whole number from ${least} to ${grouped(most)}.`;
  const objection = (text: string): string | undefined =>
    isWithin(read(text), measure) ? undefined : demand;
  return read(yield* askFor({ ...question, objection })) ?? least;
}
