import * as z from "zod";
import { isRecord } from "../engine/record.js";
import type { Trace } from "../engine/playthrough.js";
import { refuse } from "../engine/refusal.js";
import { writeText } from "./disk.js";
import { parsedJson } from "./json.js";
import { SourceMap } from "./scenario/source-map.js";
import { validated } from "./scenario/validate.js";
import { fromObject } from "./scenario/source-node.js";
import { readText } from "./text.js";

export interface RecordedGame extends Trace {
  readonly scenario: unknown;
  readonly run: number;
}

/** All the games of one sitting: more than one when a person plays again. */
export interface Recording {
  /** That of the file it was read from. */
  readonly version?: number;
  readonly game: string;
  readonly seed: string;
  readonly games: readonly RecordedGame[];
}

const FORMAT = "blind-warrior-recording";
export const VERSION = 2;
const MEGABYTES = 64;

const answer = z.strictObject({
  value: z.string().nullable(),
  seconds: z.number().min(0).optional(),
});

const recordedGame = z.object({
  scenario: z.unknown().nonoptional(),
  run: z.int().min(0),
  answers: z.array(answer),
  outcome: z.looseObject({ ending: z.string() }),
  dice: z.tuple([z.int(), z.int(), z.int(), z.int()]),
});

const file = recordedGame.extend({
  version: z.literal([1, VERSION]),
  game: z.string(),
  seed: z.string(),
  sequels: z.array(recordedGame).default([]),
});

export function writeRecording(path: string, recording: Recording): void {
  writeText(path, recordingText(recording));
}

export function recordingText({ game, seed, games: [first, ...sequels] }: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, seed, ...first, sequels })}\n`;
}

export function readRecording(path: string): Recording {
  return parseRecording(readText(path, MEGABYTES), path);
}

export function parseRecording(text: string, path: string): Recording {
  const data = ofKnownVersion(parsedJson(text, `${path}:`), path);
  const places = new SourceMap(`${path}: is damaged`);
  const { version, game, seed, sequels, ...first } = validated(file, data, places);
  const games = [first, ...sequels];
  // Refuses nesting that would overflow the stack of whatever walks it next.
  for (const { scenario, outcome } of games) fromObject([scenario, outcome], path);
  return { version, game, seed, games };
}

function ofKnownVersion(data: unknown, path: string): unknown {
  if (!isRecord(data) || data.format !== FORMAT)
    refuse(`${path}: is not a recording, or is damaged.`);
  if (typeof data.version !== "number" || data.version <= VERSION) return data;
  const versions = `it has format ${data.version}, and this one reads up to ${VERSION}`;
  return refuse(`${path}: is from a newer version of Blind Warrior: ${versions}.`);
}
