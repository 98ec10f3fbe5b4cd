import { isGame } from "../../api/find-game.js";
import { result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { gamesToReplay } from "../../files/recording/prepare.js";
import { readRecording } from "../../files/recording/read.js";
import type { Recording } from "../../files/recording/recording.js";
import { checkReplayable } from "../../files/recording/replay.js";
import type { GameToReplay } from "../../files/recording/rerun.js";
import { GAMES } from "../../games/registry.js";
import { quoted } from "../../text/spelling.js";
import { warn } from "../errors.js";
import type { Flags } from "../flags.js";
import { rulebookToShow } from "../rulebook-to-show.js";
import { Session } from "../session.js";
import { REPLAY } from "../streaming/replay-task.js";
import type { RulebookSource } from "../streaming/task.js";
import type { TaskRunner } from "../streaming/task-runner.js";
import { swallowKeys } from "../reporter-for.js";
import { runnerFor } from "../watched-game.js";

type Games = readonly GameToReplay[];

export default async function replay(words: string[], flags: Flags): Promise<void> {
  const [path = "", module] = isGame(words[0] ?? "") ? words.toReversed() : words;
  const recording = readRecording(path);
  const source = sourceOf(recording, path, module);
  const rulebook = checkName(await rulebookToShow(source, flags), recording, path);
  const games = await checkedGames(recording, rulebook, path);
  await swallowKeys(flags);
  const session = new Session(rulebook, { ...flags, seed: recording.seed });
  await session.drainOnFailure(show(games, session, runnerFor(session, source)));
}

/** A recording never causes code to load: only a built-in game, or the module that the user names. */
function sourceOf({ game, odds }: Recording, path: string, module?: string): RulebookSource {
  if (module !== undefined || GAMES.has(game)) return { game: module ?? game, odds };
  const remedy = "Give the path of its module after the file's.";
  return refuse(`${path}: records the game ${quoted(game)}, which is not built in. ${remedy}`);
}

function checkName(rulebook: Rulebook, { game }: Recording, path: string): Rulebook {
  if (rulebook.name === game) return rulebook;
  return refuse(`${path}: records the game ${quoted(game)}, not ${quoted(rulebook.name)}.`);
}

async function checkedGames(
  recording: Recording,
  rulebook: Rulebook,
  path: string,
): Promise<Games> {
  const games = await gamesToReplay(recording, rulebook, path);
  for (const game of games) checkReplayable(game, rulebook);
  return games;
}

async function show(games: Games, session: Session, runner: TaskRunner): Promise<void> {
  const warnings: string[] = [];
  for (const game of games) {
    const reason = await runner.run(REPLAY, { game, forms: session.forms() });
    const cause = `${game.path}: today's rules disagree with run ${game.run} (${reason})`;
    if (reason !== undefined) warnings.push(`${cause}, so it is shown as it was recorded.`);
  }
  await session.finishWith([result(`Seed: ${session.seed.text}.`)]);
  warnings.forEach(warn);
}
