import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_GAME, GAMES } from "../games/registry.js";

export function isModulePath(game: string): boolean {
  return /\.[cm]?[jt]s$/i.test(game);
}

export function isGame(word: string): boolean {
  return GAMES.has(word.toLowerCase()) || isModulePath(word);
}

/** Finds a built-in game by name, or loads a module by path. Never pass a name read from a file. */
export async function findGame(game = DEFAULT_GAME): Promise<Rulebook> {
  if (isModulePath(game)) return (await import("./modules/load.js")).loadModule(game);
  const entry = GAMES.get(game.toLowerCase());
  return entry ? (await entry.load()).default : refuse(await noSuchGame(game));
}

/** `known` holds the words to suggest. */
export async function noSuchGame(word: string, known = [...GAMES.keys()]): Promise<string> {
  const { advice, quoted } = await import("../text/spelling.js");
  const hint = (await isScenario(word)) ? "\nA scenario goes after --scenario." : "";
  return `There is no game ${quoted(word)}; ${advice(word, known)}${hint}`;
}

export async function isScenario(word: string): Promise<boolean> {
  const { scenarios } = await findGame();
  return Object.hasOwn(scenarios, word) || /\.(ya?ml|json|[ct]sv)$/i.test(word);
}

export function withOdds(rulebook: Rulebook): Promise<Rulebook> {
  return rulebook.withOdds?.() ?? refuse(`--odds: the game ${rulebook.name} has no exact odds.`);
}
