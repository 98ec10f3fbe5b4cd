import { refuse } from "../engine/refusal.js";
import { commandLine, startedByNpm, startedByPnpm } from "../terminal/command-line.js";
import { warn } from "./errors.js";
import { takesValue } from "./flags.js";
import { type KeptFlag, keptFlags } from "./npm-settings.js";

/** Makes `npm start` behave as the installed command does. Gives the words that the user meant. */
export function undoNpm(words: readonly string[]): readonly string[] {
  if (!startedByNpm()) return words;
  // npm changes to the project's folder, but the user's paths are relative to their own folder.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  if (startedByPnpm()) return words[0] === "--" ? words.slice(1) : words;
  answerKeptFlags(keptFlags(), words);
  return words;
}

/**
 * An exported `npm_config_` variable looks the same as a flag that npm kept. A command that already
 * has options after `--` therefore gets only a warning: otherwise the corrected command could be
 * refused again. `json` also gets only a warning, because npm has a setting of that name.
 */
function answerKeptFlags(kept: readonly KeptFlag[], words: readonly string[]): void {
  if (kept.length === 0) return;
  const cause = `npm kept --${kept[0]?.name} for itself. Options go after "--"`;
  const mayBeSetting = words.some(isOption) || kept.every(({ name }) => name === "json");
  if (!mayBeSetting) refuse(`${cause}, ${advice(kept, words)}`);
  const lost = kept.filter(({ name }) => !words.includes(`--${name}`));
  // Warns at exit, so that a long game cannot scroll the warning off the screen.
  process.once("exit", () => lost.forEach(warnOf));
}

function warnOf({ name }: KeptFlag): void {
  const cause = `npm kept it for itself, or npm_config_${name} is set`;
  warn(`--${name} was ignored: ${cause}. Options go after "--": ${commandLine([`--${name}`])}`);
}

/** npm loses the order of flags, so with two detached values the command cannot be rebuilt. */
function advice(kept: readonly KeptFlag[], words: readonly string[]): string {
  const detached = kept.filter(lostItsValue).length;
  if (detached > 1) return `so type the same again, starting like this:\n  ${commandLine(["..."])}`;
  return `so type:\n  ${commandLine(kept.reduce(restored, words))}`;
}

/** From `--seed=7` npm keeps the value; from `--seed 7` it keeps "true" and passes on the 7. */
function lostItsValue({ name, value }: KeptFlag): boolean {
  return value === "true" && takesValue(name);
}

function restored(words: readonly string[], flag: KeptFlag): readonly string[] {
  const option = `--${flag.name}`;
  if (flag.value !== "true") return [...words, option, flag.value];
  if (!lostItsValue(flag)) return [...words, option];
  const looseWords = words.some(isOption) ? words.findIndex(isOption) : words.length;
  return words.toSpliced(Math.max(0, looseWords - 1), 0, option);
}

function isOption(word: string): boolean {
  return word.startsWith("--");
}
