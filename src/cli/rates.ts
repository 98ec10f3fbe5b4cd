import { rate } from "../api/precision.js";
import { refuse } from "../engine/refusal.js";
import { advice, quoted, normalizeKey } from "../text/spelling.js";
import type { Target } from "../lab/tune.js";
import type { Flags } from "./flags.js";
import { assignment } from "../api/values.js";

export interface Expectation {
  readonly ending: string;
  readonly least: number;
  readonly most: number;
  readonly place: string;
}

export function expectations({ expect = [] }: Flags, endings: readonly string[]): Expectation[] {
  return expect.map((text) => expectation(text, endings));
}

/** `ENDING=75..85%`. */
function expectation(text: string, endings: readonly string[]): Expectation {
  const place = `--expect ${text}`;
  const [name, range] = assignment(text, "--expect", "victory=75..85%");
  const [least, most] = rateRange(range, place);
  return { ending: endingAmong(endings, name, place), least, most, place };
}

/** `ENDING=80%`. */
export function target(text: string, endings: readonly string[]): Target {
  const place = `--target ${text}`;
  const [name, percentage] = assignment(text, "--target", "victory=80%");
  return { ending: endingAmong(endings, name, place), rate: rate(percentage, place) };
}

/** One sign, after either end, serves both. */
function rateRange(text: string, place: string): [number, number] {
  const ends = text
    .split("..")
    .map((end) => (text.includes("%") ? end.replace(/%?\s*$/, "%") : end));
  if (ends.length !== 2) refuse(`${place}: write the range like 75..85%.`);
  const [least, most] = ends.map((end) => rate(end, place)) as [number, number];
  return least <= most ? [least, most] : refuse(`${place}: the lower end comes first.`);
}

function endingAmong(endings: readonly string[], name: string, place: string): string {
  const ending = endings.find((known) => normalizeKey(known) === normalizeKey(name));
  return ending ?? refuse(`${place}: there is no ending ${quoted(name)}; ${advice(name, endings)}`);
}
