import { MILLION, millionthsOf } from "../engine/percentage.js";
import { refuse } from "../engine/refusal.js";
import { unlessRefused } from "../files/attempt.js";
import { grouped } from "../text/words.js";

interface Bounds {
  readonly least: number;
  readonly most: number;
}

export const MOST_RUNS = 1e9;

const WHOLE_NUMBERS = {
  run: { least: 0, most: MOST_RUNS - 1 },
  runs: { least: 1, most: MOST_RUNS },
  workers: { least: 1, most: 64 },
  delay: { least: 0, most: 60_000 },
} satisfies Record<string, Bounds>;

const WHOLE = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\+?\d+)$/i;

/** `1000000`, `1e6`, `1_000_000` or `1,000,000`. */
export function wholeNumber(option: keyof typeof WHOLE_NUMBERS, given: string | number): number {
  const { least, most } = WHOLE_NUMBERS[option];
  const text = String(given).trim();
  const value = WHOLE.test(text) ? Number(text.replace(/[,_]/g, "")) : NaN;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(`--${option} ${given}: must be a whole number from ${least} to ${grouped(most)}.`);
}

export function seconds(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (value > 0 && value <= 86_400) return value;
  return refuse(`--timed ${text}: must be a number of seconds above 0, and at most a day.`);
}

export function precision(text?: string): number | undefined {
  if (text === undefined) return undefined;
  const half = rate(String(text), `--precision ${text}`);
  // With a finer precision, an ending near 50% would need more runs than the limit allows.
  return half >= 0.00005 ? half : refuse(`--precision ${text}: the finest is 0.005%.`);
}

export function rate(text: string, place: string): number {
  return unlessRefused(
    () => millionthsOf(text) / MILLION,
    (why) => refuse(`${place}: ${why}.`),
  );
}

/** Any text; left out, six letters and digits that are hard to misread. */
export function seedText(given?: string | number): string {
  if (given !== undefined) return String(given);
  const marks = "abcdefghjkmnpqrstuvwxyz23456789";
  // A seed need not be secure, and loading `crypto` would add a tenth to the start-up time.
  const anyMark = (): string => marks.charAt(Math.random() * marks.length);
  return Array.from({ length: 6 }, anyMark).join("");
}

/** `NAME=VALUE`, split at the first equals sign. `example` shows the option used rightly. */
export function assignment(text: string, option: string, example: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined)
    refuse(`${option} ${text}: write it like ${option} ${example}`);
  return [name.trim(), value];
}
