import { type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { CommandSpec } from "../commands.js";
import { warn } from "../errors.js";
import { findGame, isGame } from "../../api/find-game.js";
import { findScenario } from "../../api/find-scenario.js";
import { type Flags, seedWords, wordsFor } from "../flags.js";
import { Session } from "../session.js";
import { swallowKeys } from "../swallow-keys.js";

export const PLAY: CommandSpec = {
  usage: "blind-warrior [game]",
  about:
    "Ziska, a blind warrior, is at breakfast when an army invades. With no arguments, his battle plays itself to the end.",
  flags: [
    "seed",
    "scenario",
    "set",
    "quiet",
    "delay",
    "run",
    "play",
    "timed",
    "record",
    "json",
    "plain",
  ],
  examples: [
    "",
    "--seed 7 --plain",
    "--scenario market-day",
    "--set hero.health=150",
    "trials --play",
    "odds",
  ],
  run: play,
};

async function play([game]: string[], flags: Flags): Promise<void> {
  const rulebook = await rulebookFor(game);
  const scenario = await findScenario(rulebook, { ...flags, warn });
  await checkFlags(flags, rulebook, game);
  await swallowKeys(flags);
  const session = new Session(rulebook, flags);
  if (flags.play) await (await import("../host.js")).seatPerson(session, scenario, flags);
  else await session.play(scenario);
  await session.close(farewell(game, session.seed.text, flags));
}

async function rulebookFor(game?: string): Promise<Rulebook> {
  if (game === undefined || isGame(game)) return findGame(game);
  return (await import("../unknown-word.js")).refuseUnknownWord(game);
}

async function checkFlags(flags: Flags, rulebook: Rulebook, game = ""): Promise<void> {
  if (flags.timed && !flags.play) refuse("--timed is for a person who plays: add --play.");
  if (flags.record === undefined) return;
  const { checkOutputs } = await import("../outputs.js");
  await checkOutputs(rulebook, flags, [game]);
}

function farewell(game: string | undefined, seed: string, flags: Flags): Line {
  const { run, play } = flags;
  const which = [...seedWords(seed), ...(run ? ["--run", String(run)] : [])];
  const command = [...wordsFor(game, flags), ...which, ...playWords(flags)];
  const again = play ? "To start again from it:" : "To see this game again:";
  return result(`Seed: ${seed}. ${again}`, { command });
}

function playWords({ play, timed }: Flags): string[] {
  const clock = timed === true ? ["--timed"] : timed ? ["--timed", String(timed)] : [];
  return play ? ["--play", ...clock] : [];
}
