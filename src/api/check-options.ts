import { inspect } from "node:util";
import { isRecord } from "../engine/record.js";
import { refuse } from "../engine/refusal.js";
import { advice, quoted } from "../text/spelling.js";

type Test = (value: unknown) => boolean;
type OptionRule = readonly [wanted: string, isRight: Test];

const TEXT: OptionRule = ["text", isText];
const NUMBER: OptionRule = ["a number", either(isText, Number.isFinite)];
const SCENARIO: OptionRule = [
  "a name, a path or a plain object",
  either(isText, isPlainObject, isFileUrl),
];
const ASSIGNMENTS: OptionRule = [
  '"PATH=VALUE", a list of those, or a plain object of JSON values',
  either(oneOrMore(isText), objectOf(isJson)),
];

const RULES = {
  game: ["a name, a path or a rulebook", either(isText, isRecord)],
  scenario: SCENARIO,
  a: SCENARIO,
  b: SCENARIO,
  set: ASSIGNMENTS,
  with: ASSIGNMENTS,
  bestiary: ["a path, { file, columns }, or a list of those", oneOrMore(either(isText, isSource))],
  seed: ["text or a number", either(isText, Number.isFinite, (value) => typeof value === "bigint")],
  run: NUMBER,
  odds: ["true or false", (value) => typeof value === "boolean"],
  runs: NUMBER,
  workers: NUMBER,
  precision: ['a percentage, such as "0.1%"', either(isText, Number.isFinite)],
  vary: [
    '"PATH=VALUES", a list of those, or { PATH: VALUES }',
    either(oneOrMore(isText), objectOf(either(isText, isValueList))),
  ],
  target: ['such as "victory=80%"', either(isText, isSingleEntry)],
  sort: TEXT,
  ending: TEXT,
  files: [
    "a path or a list of paths",
    (value) => isText(value) || (isValueList(value) && value.every(isText)),
  ],
} satisfies Record<string, OptionRule>;

type OptionName = keyof typeof RULES;
export type OptionNames = readonly OptionName[];

/** Checks at run time, for JavaScript callers. An option that is undefined counts as left out. */
export function checkOptions(options: unknown, known: OptionNames, needed: OptionNames): void {
  if (!isPlainObject(options)) refuse('Give one object, such as { game: "trials" }.');
  const given = Object.keys(options).filter((key) => options[key] !== undefined);
  const stray = given.find((key) => !known.some((name) => name === key));
  if (stray) refuse(`There is no option ${quoted(stray)} here; ${advice(stray, known)}`);
  const checked = known.filter((name) => options[name] !== undefined || needed.includes(name));
  for (const name of checked) checkValue(name, options[name]);
}

function checkValue(name: OptionName, value: unknown): void {
  const [wanted, isRight] = RULES[name];
  if (isRight(value)) return;
  const shown = inspect(value, { depth: 1, breakLength: Infinity }).slice(0, 80);
  refuse(`The option ${name} must be ${wanted}, but is ${shown}.`);
}

function either(...tests: Test[]): Test {
  return (value) => tests.some((test) => test(value));
}

/** `Array.from` shows the holes of a sparse list, which `every` would skip. */
function oneOrMore(test: Test): Test {
  return (value) => (Array.isArray(value) ? Array.from(value).every(test) : test(value));
}

function objectOf(test: Test): Test {
  return (value) => isPlainObject(value) && Object.values(value).every(test);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

/** Rejects a Map, a Date or a Promise, which would look like an empty object. */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  const tag = Object.prototype.toString.call(value);
  return tag === "[object Object]" || tag === "[object Module]";
}

function isFileUrl(value: unknown): boolean {
  return value instanceof URL && value.protocol === "file:";
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (value === null || ["string", "boolean"].includes(typeof value)) return true;
  return (Array.isArray(value) || isPlainObject(value)) && canStringify(value);
}

function canStringify(value: unknown): boolean {
  try {
    return isText(JSON.stringify(value));
  } catch {
    return false;
  }
}

function isValueList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && Array.from(value).every(isJson);
}

function isSource(value: unknown): boolean {
  return isPlainObject(value) && isText(value.file) && objectOf(isText)(value.columns ?? {});
}

function isSingleEntry(value: unknown): boolean {
  return isPlainObject(value) && Object.keys(value).length === 1 && objectOf(isJson)(value);
}
