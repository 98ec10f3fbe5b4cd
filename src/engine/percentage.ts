import { refuse } from "./refusal.js";

export const MILLION = 1_000_000;

const PERCENTAGE = /^(\d+(?:\.\d{1,4}0*)?|\.\d{1,4})\s*(%?)$/;

/** `39%` or `39` as whole millionths, in which a share of something is exact. */
export function millionthsOf(text: string): number {
  const [, digits, sign] = PERCENTAGE.exec(text.trim()) ?? [];
  const percent = Number(digits);
  if (!(percent <= 100)) refuse(`"${text}" is not a percentage from 0% to 100%, to 4 decimals`);
  if (!sign && percent > 0 && percent <= 1) refuse(ambiguity(percent));
  return Math.round(percent * 10_000);
}

function ambiguity(bare: number): string {
  return `${bare} is ambiguous: write ${bare}% or ${Number((bare * 100).toFixed(2))}%`;
}
