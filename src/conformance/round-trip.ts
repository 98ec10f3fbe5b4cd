import type { Rulebook } from "../engine/rulebook.js";
import { gamesToReplay } from "../files/recording/prepare.js";
import { parseRecording } from "../files/recording/read.js";
import { type Recording, recordingText } from "../files/recording/recording.js";
import { replayGame } from "../files/recording/replay.js";

const NAME = "a recording";

/** The events, as JSON, that the rules give from a recording of the game's answers alone. */
export async function eventsReplayed(recording: Recording, rulebook: Rulebook): Promise<string[]> {
  const read = parseRecording(recordingText(recording), NAME);
  const events: string[] = [];
  for (const game of await gamesToReplay(read, rulebook, NAME))
    replayGame(game, rulebook, (event) => events.push(JSON.stringify(event)));
  return events;
}
