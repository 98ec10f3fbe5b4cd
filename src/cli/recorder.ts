import { EventLog, MOST_EVENT_MEGABYTES } from "../files/recording/event-log.js";
import {
  type RecordedGame,
  type Recording,
  RECORDING_VERSION,
  recordingText,
} from "../files/recording/recording.js";
import type { NarratedEvent } from "../terminal/reporter.js";
import { warn } from "./errors.js";
import { writeOutput } from "./outputs.js";

const TOO_MANY = `the events pass ${MOST_EVENT_MEGABYTES} MB when compressed, and are left out. The recording replays for as long as the rules stay the same.`;

/** Gathers a session's games for `--record`. */
export class Recorder {
  private readonly games: RecordedGame[] = [];
  private log = new EventLog();

  constructor(
    private readonly path: string,
    private readonly header: Omit<Recording, "version" | "games">,
  ) {}

  add({ type, json }: NarratedEvent): void {
    if (json !== undefined) this.log.add(type, json);
  }

  endGame(game: RecordedGame): void {
    const events = this.log.packed();
    if (!events) warn(`${this.path}: ${TOO_MANY}`);
    this.games.push({ ...game, events });
    this.log = new EventLog();
  }

  write(): Promise<void> {
    const recording = { version: RECORDING_VERSION, ...this.header, games: this.games };
    return writeOutput(this.path, recordingText(recording));
  }
}
