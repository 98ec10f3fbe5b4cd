import { detail, heading, type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { editorSchema } from "../../files/scenario/editor-schema.js";
import { formatOf } from "../../files/scenario/format-of.js";
import { commentedYaml } from "../../files/scenario/to-yaml.js";
import { GAMES } from "../../games/registry.js";
import { jsonLine } from "../../terminal/text.js";
import { refuseScenarioName } from "../../api/find-draft.js";
import { findGame, isGame } from "../../api/find-game.js";
import { builtInName } from "../../api/scenario-request.js";
import type { Flags } from "../flags.js";
import { screenFor } from "../reporter-for.js";

/** Pairs a rulebook with the name or path that selects it on the command line. */
type NamedGame = readonly [word: string, rulebook: Rulebook];
type ListedScenario = { game: string; name: string; about: string; default: boolean };

export default async function scenarios(words: string[], flags: Flags): Promise<void> {
  if (flags.schema) return printSchema(words, flags);
  // A single word that names no game is a scenario of the default game.
  const [game, name] = words.length === 1 && !words.some(isGame) ? [undefined, ...words] : words;
  if (name !== undefined) return printOne(await findGame(game), name, flags);
  const named = game === undefined ? [...GAMES.keys()] : [game];
  const games = await Promise.all(named.map(async (word) => [word, await findGame(word)] as const));
  if (flags.json) process.stdout.write(jsonLine({ scenarios: games.flatMap(entriesOf) }));
  else screenFor(flags).show([...games.flatMap(linesOf), ...games.slice(0, 1).flatMap(howToStart)]);
}

async function printSchema([game, name]: string[], { json }: Flags): Promise<void> {
  if (name !== undefined)
    refuse("--schema describes all of a game's scenarios; give only the game.");
  const rulebook = await findGame(game);
  const schema = editorSchema(await formatOf(rulebook), rulebook.name);
  process.stdout.write(json ? jsonLine(schema) : `${JSON.stringify(schema, null, 2)}\n`);
}

async function printOne(rulebook: Rulebook, word: string, { json }: Flags): Promise<void> {
  const name = builtInName(rulebook, word) ?? refuseScenarioName(rulebook, word);
  const builtIn = rulebook.scenarios[name] ?? refuseScenarioName(rulebook, word);
  const text = json ? jsonLine(builtIn.scenario) : commentedYaml(builtIn, await formatOf(rulebook));
  process.stdout.write(text);
}

function entriesOf([, { name: game, scenarios }]: NamedGame): ListedScenario[] {
  const entries = Object.entries(scenarios);
  return entries.map(([name, { about }], at) => ({ game, name, about, default: at === 0 }));
}

function linesOf(game: NamedGame): Line[] {
  const lines = entriesOf(game).map((entry) =>
    detail(`${entry.name}${entry.default ? " (default)" : ""}: ${entry.about}`),
  );
  return [heading(game[1].name), ...lines];
}

function howToStart([word, rulebook]: NamedGame): Line[] {
  const command = ["scenarios", word, ...Object.keys(rulebook.scenarios).slice(0, 1)];
  return [heading("Your own"), result("To print a scenario as a file to start from:", { command })];
}
