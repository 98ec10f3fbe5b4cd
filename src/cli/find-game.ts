import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_GAME, GAMES } from "../games/registry.js";
import { commandLine, startedByNpm } from "../terminal/command-line.js";

export function isModulePath(game: string): boolean {
  return /\.[cm]?[jt]s$/i.test(game);
}

export function isGame(word: string): boolean {
  return GAMES.has(word.toLowerCase()) || isModulePath(word);
}

/** A built-in game by name, or a user's module by path. Only a user's own word may be passed. */
export async function findGame(game = DEFAULT_GAME): Promise<Rulebook> {
  if (isModulePath(game)) return (await import("./plug-in.js")).loadPlugIn(game);
  const entry = GAMES.get(game.toLowerCase());
  return entry ? (await entry.load()).default : refuse(await noSuchGame(game));
}

async function noSuchGame(game: string): Promise<string> {
  const { advice, quoted } = await import("../files/spelling.js");
  const problem = `There is no game ${quoted(game)}; ${advice(game, [...GAMES.keys()])}`;
  if (/\.(ya?ml|json|[ct]sv)$/i.test(game))
    return `${problem}\nA scenario file goes after --scenario.`;
  return startedByNpm()
    ? `${problem}\nIf it is a seed, type: ${commandLine(["--seed", game])}`
    : problem;
}
