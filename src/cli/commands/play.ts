import { type Line, result } from "../../engine/narration.js";
import { Seed } from "../../engine/dice/seed.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { CommandSpec } from "../commands.js";
import { warn } from "../errors.js";
import { isGame } from "../../api/find-game.js";
import { seedText } from "../../api/values.js";
import { findScenario } from "../../api/find-scenario.js";
import { type Flags, seedWords, wordsFor } from "../flags.js";
import { rulebookToShow } from "../rulebook-to-show.js";
import { Session } from "../session.js";
import { swallowKeys } from "../reporter-for.js";
import { watch } from "../watched-game.js";

interface Chosen {
  readonly game?: string;
  readonly rulebook: Rulebook;
  readonly scenario: unknown;
}

const ENDING_WITH_PLAY = "--ending finds a game that the computer plays: leave out --play.";

export const BATTLE_FLAGS = ["party", "against", "rolls", "partial", "bestiary", "column"] as const;
const SHOWING = ["quiet", "delay", "run", "ending", "odds", "play", "timed"] as const;
const OUTPUT = ["record", "force", "json", "plain"] as const;

export const PLAY: CommandSpec = {
  usage: "blind-warrior [game]",
  about:
    "Ziska, a blind warrior, is at breakfast when an army invades. With no arguments, his battle plays itself to the end.",
  flags: ["seed", "scenario", "set", ...BATTLE_FLAGS, ...SHOWING, ...OUTPUT],
  examples: [
    "",
    "--seed 7 --plain",
    "--scenario market-day",
    "--set hero.health=150",
    "--ending victory",
    "trials --play",
    "odds",
  ],
  run: play,
};

async function play([game]: string[], flags: Flags): Promise<void> {
  const rulebook = await rulebookFor(game, flags);
  const scenario = await findScenario(rulebook, { ...flags, warn, isWatched: true });
  await checkFlags(flags, game);
  await playSession({ game, rulebook, scenario }, await withRunFound(flags, rulebook, scenario));
}

async function playSession({ game, rulebook, scenario }: Chosen, flags: Flags): Promise<void> {
  await swallowKeys(flags);
  const session = new Session(rulebook, flags, wordsFor(game, flags));
  if (flags.record !== undefined) await session.recordTo(flags.record);
  const playing = flags.play
    ? (await import("../host.js")).seatPerson(session, scenario, flags)
    : watch(session, { game, odds: flags.odds }, scenario);
  await session.drainOnFailure(playing);
  await session.close(farewell(game, session.seed.text, flags));
}

async function rulebookFor(game: string | undefined, flags: Flags): Promise<Rulebook> {
  if (game === undefined || isGame(game)) return rulebookToShow({ game, odds: flags.odds }, flags);
  return (await import("../unknown-word.js")).refuseUnknownWord(game);
}

async function checkFlags(flags: Flags, game = ""): Promise<void> {
  if (flags.timed && !flags.play) refuse("--timed is for a person who plays: add --play.");
  if (flags.ending !== undefined && flags.play) refuse(ENDING_WITH_PLAY);
  if (flags.record === undefined) return;
  const { checkOutputs } = await import("../outputs.js");
  checkOutputs(flags, [game]);
}

/** `--ending` stands for the `--run` that has that ending. */
async function withRunFound(flags: Flags, rulebook: Rulebook, scenario: unknown): Promise<Flags> {
  if (flags.ending === undefined) return flags;
  const { EndingSearch } = await import("../find-ending.js");
  const seed = seedText(flags.seed);
  const search = new EndingSearch(rulebook.prepare(scenario), new Seed(seed), flags.ending);
  return { ...flags, seed, run: search.firstRunFrom(flags.run ?? 0) };
}

function farewell(game: string | undefined, seed: string, flags: Flags): Line {
  const run = flags.run ? ["--run", String(flags.run)] : [];
  const odds = flags.odds ? ["--odds"] : [];
  const how = [...seedWords(seed), ...run, ...odds, ...playWords(flags)];
  const again = flags.play ? "To start again from it:" : "To see this game again:";
  return result(`Seed: ${seed}. ${again}`, { command: [...wordsFor(game, flags), ...how] });
}

function playWords({ play, timed }: Flags): string[] {
  const clock = timed === true ? ["--timed"] : timed ? ["--timed", String(timed)] : [];
  return play ? ["--play", ...clock] : [];
}
