import { type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import type { CommandSpec } from "../commands.js";
import { warn } from "../errors.js";
import { findGame } from "../find-game.js";
import { findScenario } from "../find-scenario.js";
import { type Flags, wordsFor } from "../flags.js";
import { Sitting } from "../sitting.js";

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
  const rulebook = await findGame(game);
  const scenario = await findScenario(rulebook, { ...flags, warn });
  await checkFlags(game, flags);
  const sitting = new Sitting(rulebook, flags);
  if (flags.play) await (await import("../host.js")).seatPerson(sitting, scenario, flags);
  else await sitting.play(scenario);
  await sitting.close(farewell(game, sitting.seed.text, flags));
}

async function checkFlags(game: string | undefined, flags: Flags): Promise<void> {
  if (flags.timed && !flags.play) refuse("--timed is for a person who plays: add --play.");
  if (flags.record === undefined) return;
  const { checkOutputs } = await import("../../files/disk.js");
  checkOutputs([flags.record], [game, flags.scenario]);
}

function farewell(game: string | undefined, seed: string, flags: Flags): Line {
  const { run, play } = flags;
  const which = ["--seed", seed, ...(run ? ["--run", String(run)] : [])];
  const command = [...wordsFor(game, flags), ...which, ...playWords(flags)];
  return result(`Seed: ${seed}. To ${play ? "play" : "see"} this game again:`, { command });
}

function playWords({ play, timed }: Flags): string[] {
  const clock = timed === true ? ["--timed"] : timed ? ["--timed", String(timed)] : [];
  return play ? ["--play", ...clock] : [];
}
