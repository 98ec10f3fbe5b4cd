import { Option } from "commander";
import { refuse } from "../engine/refusal.js";
import { seconds, wholeNumber } from "../api/values.js";

/** Every option, as commander hands them to a command. */
export interface Flags {
  readonly scenario?: string;
  readonly set?: readonly string[];
  readonly seed?: string;
  readonly json?: boolean;
  readonly plain?: boolean;
  readonly run?: number;
  readonly ending?: string;
  readonly odds?: boolean;
  readonly quiet?: boolean;
  readonly delay?: number;
  readonly record?: string;
  readonly play?: boolean;
  readonly timed?: true | number;
  readonly runs?: number;
  readonly workers?: number;
  readonly precision?: string;
  readonly expect?: readonly string[];
  readonly vary?: readonly string[];
  readonly target?: string;
  readonly csv?: string;
  readonly html?: string;
  readonly schema?: boolean;
}

type Parser = (text: string, earlier: never) => unknown;

const repeatable = (text: string, earlier: string[] = []): string[] => [...earlier, text];

const FLAGS: Record<keyof Flags, readonly [value: string, help: string, parse?: Parser]> = {
  scenario: ["<name|file>", "a built-in scenario, or your own file"],
  set: ["<path=value>", "change one value of it; repeatable", repeatable],
  seed: ["<text>", "the same seed gives the same result"],
  json: ["", "print JSON, for programs"],
  plain: ["", "words only, for screen readers"],
  run: ["<n>", "that run of the seed, from 0", (text) => wholeNumber("run", text)],
  ending: ["<name>", "show the seed's first run that ends so"],
  odds: ["", "the battle's chance of victory before each fight"],
  quiet: ["", "results and the ending only"],
  delay: ["<ms>", "the pause between lines", (text) => wholeNumber("delay", text)],
  record: ["<file>", "write a recording for replay"],
  play: ["", "make the choices yourself"],
  timed: ["[seconds]", "with --play: against the clock", seconds],
  runs: ["<n>", "games to play (default: 10,000)", (text) => wholeNumber("runs", text)],
  workers: ["<n>", "threads (default: to suit the job)", (text) => wholeNumber("workers", text)],
  precision: ["<percent>", "play until every interval is that tight, such as 0.1%"],
  expect: ["<ending=range>", "exit 1 outside it, such as victory=75..85%; repeatable", repeatable],
  vary: ["<path=values>", "FROM..TO, FROM..TO:STEP or a,b,c", repeatable],
  target: ["<ending=rate>", "such as victory=80%"],
  csv: ["<file>", "write the results as a table"],
  html: ["<file>", "write the results as a page with charts"],
  schema: ["", "print the format as JSON Schema, for editors"],
};

export const FLAG_NAMES = Object.keys(FLAGS) as (keyof Flags)[];

export function optionFor(name: keyof Flags): Option {
  const [value, help, parse] = FLAGS[name];
  const option = new Option(`--${name} ${value}`.trim(), help);
  option.makeOptionMandatory(name === "vary" || name === "target");
  return parse ? option.argParser(parse as (text: string) => unknown) : option;
}

export function takesValue(name: keyof Flags): boolean {
  return FLAGS[name][0].startsWith("<");
}

/** The arguments that name this game and scenario again. */
export function wordsFor(game: string | undefined, { scenario, set = [] }: Flags): string[] {
  const source = scenario === undefined ? [] : ["--scenario", scenario];
  return [...(game ? [game] : []), ...source, ...set.flatMap((text) => ["--set", text])];
}

export function seedWords(seed: string): string[] {
  return flagIn(seed) ? [`--seed=${seed}`] : ["--seed", seed];
}

/** commander would take the second option as the value of the first. */
export function refuseMissingValues(words: readonly string[]): void {
  for (const [at, word] of words.entries()) {
    const flag = flagIn(word);
    const next = words[at + 1] ?? "";
    if (flag && takesValue(flag) && flagIn(next)) refuse(`${word} needs a value before ${next}.`);
  }
}

function flagIn(word: string): keyof Flags | undefined {
  return FLAG_NAMES.find((name) => word === `--${name}`);
}
