import { inspect } from "node:util";
import * as z from "zod";
import { refuse } from "../engine/refusal.js";
import { ifPossible } from "../files/attempt.js";
import { advice, quoted } from "../text/spelling.js";

const TEXT = z.string().describe("text");
const NUMBER = TEXT.or(z.number()).describe("a number");
const TEXTS = TEXT.or(z.array(TEXT));
/** A Map, a Date or a Promise would look like an empty object. */
const OBJECT = z.custom<object>((value) => /Object]|Module]/.test({}.toString.call(value)));
const DATA = z.custom((value) => !Number.isNaN(value) && ifPossible(() => JSON.stringify(value)));
const ASSIGNMENTS = TEXTS.or(z.record(TEXT, DATA)).describe(
  '"PATH=VALUE", a list of those, or a plain object of JSON values',
);
const FILE_URL = z.instanceof(URL).refine((url) => url.protocol === "file:");
const SCENARIO = z.union([TEXT, OBJECT, FILE_URL]).describe("a name, a path or a plain object");
const SOURCE = TEXT.or(z.object({ file: TEXT, columns: z.record(TEXT, TEXTS).optional() }));

const OPTIONS = {
  game: TEXT.or(z.object({})).describe("a name, a path or a rulebook"),
  scenario: SCENARIO,
  party: TEXTS.describe('such as "fighter 5, 2 wizard 5", or a path'),
  against: TEXTS.describe('such as "mage, 4 bandits", or a list of fights and rests'),
  partial: z.boolean().describe("true or false"),
  rolls: z.boolean().describe("true or false"),
  a: SCENARIO,
  b: SCENARIO,
  set: ASSIGNMENTS,
  with: ASSIGNMENTS,
  column: ASSIGNMENTS.describe('such as "reduction=Defense"'),
  where: ASSIGNMENTS.describe('such as "type=undead"'),
  difficulty: TEXT,
  expect: ASSIGNMENTS,
  target: ASSIGNMENTS.describe('such as "victory=80%"'),
  bestiary: SOURCE.or(z.array(SOURCE)).describe("a path, { file, columns }, or a list of those"),
  seed: NUMBER.or(z.bigint()).describe("text or a number"),
  run: NUMBER,
  odds: z.boolean().describe("true or false"),
  runs: NUMBER,
  workers: NUMBER,
  precision: NUMBER.describe('a percentage, such as "0.1%"'),
  vary: TEXTS.or(z.record(TEXT, TEXT.or(z.array(DATA).min(1)))).describe(
    '"PATH=VALUES", a list of those, or { PATH: VALUES }',
  ),
  sort: TEXT,
  ending: TEXT,
  files: TEXT.or(z.array(TEXT).min(1)).describe("a path or a list of paths"),
};

export type OptionNames = readonly (keyof typeof OPTIONS)[];

/** Checks at run time, for JavaScript callers. An option that is undefined counts as left out. */
export function checkOptions(options: object, known: OptionNames, needed: OptionNames): void {
  if (!OBJECT.safeParse(options).success) refuse('Give one object, such as { game: "trials" }.');
  const given = new Map(Object.entries(options).filter(([, value]) => value !== undefined));
  for (const key of [...given.keys(), ...needed]) checkOption(key, given.get(key), known);
}

function checkOption(key: string, value: unknown, known: OptionNames): void {
  const name = known.find((each) => each === key);
  if (!name) refuse(`There is no option ${quoted(key)} here; ${advice(key, known)}`);
  if (OPTIONS[name].safeParse(value).success) return;
  const shown = inspect(value, { depth: 1, breakLength: Infinity }).slice(0, 80);
  refuse(`The option ${name} must be ${OPTIONS[name].description}, but is ${shown}.`);
}
