import { refuse } from "../engine/refusal.js";
import { commandLine, startedByNpm } from "../terminal/command-line.js";
import { FLAG_NAMES, type Flags, takesValue } from "./flags.js";

/** Makes `npm start` behave as the installed command does, or says what to type instead. */
export function undoNpm(words: readonly string[]): void {
  if (!startedByNpm()) return;
  // npm moves to the project's folder, but the user's paths start from where they stand.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  const kept = FLAG_NAMES.filter((name) => keptValue(name) !== undefined);
  if (kept.length === 0) return;
  const meant = commandLine(kept.reduceRight(restored, words));
  refuse(`npm kept --${kept[0]} for itself. Options go after "--", so type:\n  ${meant}`);
}

function keptValue(name: keyof Flags): string | undefined {
  return process.env[`npm_config_${name}`];
}

/** From `--seed=7` npm keeps the value; from `--seed 7` it keeps "true" and passes on the 7. */
function restored(words: readonly string[], name: keyof Flags): readonly string[] {
  const values = String(keptValue(name)).split("\n\n");
  if (values[0] !== "true") return [...words, ...values.flatMap((value) => [`--${name}`, value])];
  if (!takesValue(name)) return [...words, `--${name}`];
  const lastLoose = words.findLastIndex((_, at) => words.slice(0, at + 1).every(isLoose));
  return words.toSpliced(Math.max(0, lastLoose), 0, `--${name}`);
}

function isLoose(word: string): boolean {
  return !word.startsWith("--");
}
