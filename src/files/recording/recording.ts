import type { Trace } from "../../engine/playthrough.js";

export const RECORDING_FORMAT = "blind-warrior-recording";
/** Version 1 holds no events. */
export const RECORDING_VERSION = 2;

/** One command's games: more than one when a person plays again. */
export interface Recording {
  readonly version: number;
  readonly game: string;
  readonly seed: string;
  /** The game was shown with its odds, which are events too. */
  readonly odds?: boolean;
  readonly games: readonly RecordedGame[];
}

export interface RecordedGame extends Trace {
  readonly scenario: unknown;
  readonly run: number;
  /** A person had the first seat. */
  readonly played?: boolean;
  /** The game was stopped before its end, so it can be replayed only from its events. */
  readonly interrupted?: boolean;
  readonly events?: PackedEvents;
}

export interface PackedEvents {
  /** Each type that occurs. Any other type is an addition of a later release. */
  readonly types: readonly string[];
  /** Each is some lines of JSON, one event a line, through gzip and then base64. */
  readonly blocks: readonly string[];
}

/** The first game stands at the top level, where a program that reads one game expects it. */
export function recordingText({ games: [first, ...sequels], ...header }: Recording): string {
  return `${JSON.stringify({ format: RECORDING_FORMAT, ...header, ...first, sequels })}\n`;
}
