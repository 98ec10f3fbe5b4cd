import { refuse } from "../engine/refusal.js";
import { commandLine, startedByNpm, startedByPnpm } from "../terminal/command-line.js";
import { warn } from "./errors.js";
import { FLAG_NAMES, type Flags, takesValue } from "./flags.js";

/** One of our options, which npm took as a setting and passed on as a variable. */
interface KeptFlag {
  readonly name: keyof Flags;
  readonly value: string;
}

/** Makes `npm start` behave as the installed command does. Gives the words that the user meant. */
export function undoNpm(words: readonly string[]): readonly string[] {
  if (!startedByNpm()) return words;
  // npm changes to the project's folder, but the user's paths are relative to their own folder.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  if (startedByPnpm()) return words[0] === "--" ? words.slice(1) : words;
  const lost = FLAG_NAMES.flatMap(keptAs).filter((flag) => !isAmong(words, flag));
  refuseLost(lost.filter(isOnlyOurs), words);
  if (lost.some(({ name }) => name === "json")) warn('npm kept --json. Options go after "--".');
  return words;
}

function keptAs(name: keyof Flags): KeptFlag[] {
  const values = process.env[`npm_config_${name}`]?.split("\n\n") ?? [];
  return values.filter(Boolean).map((value) => ({ name, value }));
}

function isAmong(words: readonly string[], flag: KeptFlag): boolean {
  const isValueGiven = flag.value === "true" || words.includes(flag.value);
  return words.includes(`--${flag.name}`) && isValueGiven;
}

/** npm has `json` and `force` as settings, and node-gyp has a version as its `target`. */
function isOnlyOurs({ name, value }: KeptFlag): boolean {
  return name !== "json" && name !== "force" && !(name === "target" && /^v?\d/.test(value));
}

/** npm loses the order of options, so with two detached values the command cannot be rebuilt. */
function refuseLost(lost: readonly KeptFlag[], words: readonly string[]): void {
  if (!lost[0]) return;
  const meant = lost.filter(lostItsValue).length > 1 ? ["..."] : lost.reduce(restored, words);
  const cause = `npm kept --${lost[0].name} for itself, or npm_config_${lost[0].name} is set.`;
  refuse(`${cause} Options go after "--", so type:\n  ${commandLine(meant)}`);
}

/** From `--seed=7` npm keeps the value; from `--seed 7` it keeps "true" and passes on the 7. */
function lostItsValue({ name, value }: KeptFlag): boolean {
  return value === "true" && takesValue(name);
}

function restored(words: readonly string[], flag: KeptFlag): readonly string[] {
  const option = `--${flag.name}`;
  if (flag.value !== "true") return [...words, option, flag.value];
  if (!lostItsValue(flag)) return [...words, option];
  const looseWords = [...words, option].findIndex((word) => word.startsWith("--"));
  return words.toSpliced(Math.max(0, looseWords - 1), 0, option);
}
