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

/** Pairs each rulebook with the name or path that selects it on the command line. */
type Games = [word: string, rulebook: Rulebook][];

export default async function scenarios(words: string[], flags: Flags): Promise<void> {
  if (flags.schema) return printSchema(words, flags);
  const [game, name] = words.length === 1 && !isGame(words[0]!) ? [undefined, ...words] : words;
  if (name !== undefined) return printOne(await findGame(game), name, flags);
  const named = game === undefined ? [...GAMES.keys()] : [game];
  const games: Games = await Promise.all(named.map(async (word) => [word, await findGame(word)]));
  if (flags.json) process.stdout.write(jsonLine({ scenarios: games.flatMap(entriesOf) }));
  else screenFor(flags).show([...games.flatMap(linesOf), ...howToStart(games[0]!)]);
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
  const builtIn = rulebook.scenarios[name]!;
  const text = json ? jsonLine(builtIn.scenario) : commentedYaml(builtIn, await formatOf(rulebook));
  process.stdout.write(text);
}

function entriesOf([, { name: game, scenarios }]: Games[number]): {
  name: string;
  about: string;
  default: boolean;
}[] {
  const entries = Object.entries(scenarios);
  return entries.map(([name, { about }], at) => ({ game, name, about, default: at === 0 }));
}

function linesOf(game: Games[number]): Line[] {
  const lines = entriesOf(game).map((entry) =>
    detail(`${entry.name}${entry.default ? " (default)" : ""}: ${entry.about}`),
  );
  return [heading(game[1].name), ...lines];
}

function howToStart([word, rulebook]: Games[number]): Line[] {
  const command = ["scenarios", word, builtInName(rulebook)!];
  return [heading("Your own"), result("To print a scenario as a file to start from:", { command })];
}
