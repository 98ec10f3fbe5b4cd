import { result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { readRecording, type Recording } from "../../files/recording.js";
import { replayed, type ReplayedGame } from "../../files/replay.js";
import { quoted } from "../../text/spelling.js";
import { GAMES } from "../../games/registry.js";
import { Interruption } from "../../terminal/interruption.js";
import type { Reporter } from "../../terminal/reporter.js";
import { findGame, isGame } from "../../api/find-game.js";
import type { Flags } from "../flags.js";
import { reporterFor } from "../reporter-for.js";

/** The whole recording is played before any of it is shown, so that a misfit shows nothing. */
export default async function replay(words: string[], flags: Flags): Promise<void> {
  const [path = "", module] = words.length > 1 && isGame(words[0]!) ? words.toReversed() : words;
  const recording = readRecording(path);
  const rulebook = await rulebookOf(recording, path, module);
  const games = await replayed(recording, rulebook, path);
  const reporter = reporterFor(rulebook, flags, new Interruption().listen().signal);
  for (const game of games) retell(game, reporter);
  reporter.remark([result(`Seed: ${recording.seed}.`)]);
  await reporter.drain();
}

/** A recording never causes code to load: only a built-in game, or the module that the user names. */
async function rulebookOf({ game }: Recording, path: string, module?: string): Promise<Rulebook> {
  const problem = `${path}: records the game ${quoted(game)}`;
  if (module === undefined && !GAMES.has(game)) {
    refuse(`${problem}, which is not built in. Give the path of its module after the file's.`);
  }
  const rulebook = await findGame(module ?? game);
  return rulebook.name === game ? rulebook : refuse(`${problem}, not ${quoted(rulebook.name)}.`);
}

function retell({ events, narrator }: ReplayedGame, reporter: Reporter): void {
  for (const event of events) reporter.report(event, narrator);
}
