import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_GAME, GAMES } from "../games/registry.js";
import { commandLine, startedByNpm } from "../terminal/command-line.js";
import { COMMANDS, nameOf } from "./commands.js";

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

async function noSuchGame(word: string): Promise<string> {
  const { advice, nearMiss, quoted } = await import("../engine/spelling.js");
  const command = nearMiss(word, COMMANDS.map(nameOf));
  const known = command ? [command] : [...GAMES.keys()];
  return `There is no game ${quoted(word)}; ${advice(word, known)}${await otherUse(word)}`;
}

async function otherUse(word: string): Promise<string> {
  const { scenarios } = await findGame();
  const isScenario = Object.hasOwn(scenarios, word) || /\.(ya?ml|json|[ct]sv)$/i.test(word);
  if (isScenario) return "\nA scenario goes after --scenario.";
  return startedByNpm() ? `\nIf it is a seed, type: ${commandLine(["--seed", word])}` : "";
}
