import { isScenario, noSuchGame } from "../api/find-game.js";
import { refuse } from "../engine/refusal.js";
import { commandLine, startedByNpm } from "../terminal/command-line.js";
import { nearMiss } from "../text/spelling.js";
import { COMMANDS, nameOf } from "./commands.js";

/** A first word that is no game may be a misspelt command, or a seed whose flag npm kept. */
export async function refuseUnknownWord(word: string): Promise<never> {
  const command = nearMiss(word, COMMANDS.map(nameOf));
  const problem = await noSuchGame(word, command ? [command] : undefined);
  if (!startedByNpm() || (await isScenario(word))) refuse(problem);
  refuse(`${problem}\nIf it is a seed, type: ${commandLine(["--seed", word])}`);
}
