import { Option } from "commander";
import { refuse } from "../engine/refusal.js";
import { seconds, wholeNumber } from "../api/values.js";

type Parser = (text: string) => unknown;
type FlagSpec = readonly [value: string, help: string, parse: Parser];

/** Every option, as commander hands them to a command. */
export type Flags = { readonly [Name in keyof typeof FLAGS]?: ReturnType<(typeof FLAGS)[Name][2]> };

const FLAGS = {
  scenario: ["<name|file>", "a built-in scenario, or your own file", String],
  party: ["<heroes|file>", 'such as "fighter 5, 2 wizard 5"', String],
  against: ["<foes|rest>", 'a fight, such as "mage, 4 bandits", or "short rest"; repeatable', list],
  partial: ["", "go ahead with monsters that are not played whole", Boolean],
  rolls: ["", "show each d20, and what it had to reach", Boolean],
  set: ["<path=value>", "change a value of it, also by += or -=; repeatable", list],
  with: ["<path=value>", "change one value of B alone; repeatable", list],
  bestiary: ["<file>", "monsters for a scenario to name; repeatable", list],
  column: ["<key=title>", "how to read a table's column, or skip=TITLE; repeatable", list],
  where: ["<key=value>", "only such monsters: type=undead, cr=1..8; repeatable", list],
  difficulty: ["<label>", "easy, medium, hard (the default), deadly or overwhelming", String],
  seed: ["<text>", "the same seed gives the same result", String],
  json: ["", "print JSON, for programs", Boolean],
  plain: ["", "words only, for screen readers", Boolean],
  run: ["<n>", "that run of the seed, from 0", (text) => wholeNumber("run", text)],
  ending: ["<name>", "show the seed's first run that ends so", String],
  odds: ["", "the battle's chance of victory before each fight", Boolean],
  quiet: ["", "results and the ending only", Boolean],
  delay: ["<ms>", "the pause between lines", (text) => wholeNumber("delay", text)],
  record: ["<file>", "write a recording for replay", String],
  play: ["", "make the choices yourself", Boolean],
  timed: ["[seconds]", "with --play: against the clock", (text): number | true => seconds(text)],
  runs: ["<n>", "games to play (default: 10,000)", (text) => wholeNumber("runs", text)],
  workers: ["<n>", "threads (default: to suit the job)", (text) => wholeNumber("workers", text)],
  precision: ["<percent>", "play until every interval is that tight, such as 0.1%", String],
  expect: ["<name=range>", "exit 1 outside it: victory=75..85%, kills=3..; repeatable", list],
  vary: ["<path=values>", "FROM..TO[:STEP], a,b,c or *; twice for every pair", list],
  target: ["<name=value>", "such as victory=80% or rounds=4", String],
  sort: ["<name>", "rank by an ending's rate or a measure's mean", String],
  csv: ["<file>", "write the results as a table", String],
  html: ["<file>", "write the results as a page with charts", String],
  force: ["", "let an output replace a file that is no earlier result", Boolean],
  schema: ["", "print the format as JSON Schema, for editors", Boolean],
} satisfies Record<string, FlagSpec>;

export const FLAG_NAMES = Object.keys(FLAGS) as (keyof Flags)[];

/** `help` replaces the option's usual help text. */
export function optionFor(name: keyof Flags, help = FLAGS[name][1]): Option {
  const [value, , parse]: FlagSpec = FLAGS[name];
  const option = new Option(`--${name} ${value}`.trim(), help);
  option.makeOptionMandatory(name === "vary" || name === "target");
  if (parse === list) return option.argParser(list);
  return value ? option.argParser(onlyOnce(name, parse)) : option;
}

function list(text: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, text];
}

/** Refuses a repeated option. commander would silently keep only the last value. */
function onlyOnce(name: string, parse: Parser): (text: string, earlier: unknown) => unknown {
  return (text, earlier) => {
    const value = parse(text);
    if (earlier === undefined || earlier === value) return value;
    const both = `${JSON.stringify(earlier)} and ${JSON.stringify(value)}`;
    return refuse(`--${name} takes one value, but was given ${both}.`);
  };
}

export function takesValue(name: keyof Flags): boolean {
  return FLAGS[name][0].startsWith("<");
}

/** The arguments that name this game and scenario again. */
export function wordsFor(game: string | undefined, flags: Flags): string[] {
  const options = (["scenario", "party", "against", "bestiary", "column", "set"] as const).flatMap(
    (name) => [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, value]),
  );
  const switches = (["partial", "rolls"] as const).filter((name) => flags[name]);
  return [...(game ? [game] : []), ...options, ...switches.map((name) => `--${name}`)];
}

export function seedWords(seed: string): string[] {
  return flagIn(seed) ? [`--seed=${seed}`] : ["--seed", seed];
}

/** In `--seed --json`, commander would take `--json` as the value of `--seed`. */
export function refuseMissingValues(words: readonly string[]): void {
  for (const [at, word] of words.entries()) {
    const flag = flagIn(word);
    const next = words[at + 1] ?? "";
    if (flag && takesValue(flag) && flagIn(next)) refuse(`${word} needs a value before ${next}.`);
  }
}

/** commander calls no parser for a bare `--timed`, so `onlyOnce` cannot see it. */
export function refuseTwoClocks(words: readonly string[]): void {
  const hasSeconds = words.flatMap((word, at) => {
    if (word === "--timed") return /^[\d.]/.test(words[at + 1] ?? "");
    return word.startsWith("--timed=") || [];
  });
  if (new Set(hasSeconds).size > 1) refuse("--timed is given both with and without its seconds.");
}

function flagIn(word: string): keyof Flags | undefined {
  return FLAG_NAMES.find((name) => word === `--${name}`);
}
