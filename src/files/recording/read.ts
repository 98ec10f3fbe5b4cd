import * as z from "zod";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { parsedJson } from "../json.js";
import { SourceMap } from "../scenario/source-map.js";
import { validated } from "../scenario/validate.js";
import { fromObject } from "../scenario/syntax/from-object.js";
import { readText } from "../text.js";
import { type Recording, RECORDING_FORMAT, RECORDING_VERSION } from "./recording.js";

const MEGABYTES = 64;

const answer = z.strictObject({
  value: z.string().nullable(),
  seconds: z.number().min(0).optional(),
});

const recordedGame = z.object({
  scenario: z.unknown().nonoptional(),
  run: z.int().min(0),
  played: z.boolean().optional(),
  interrupted: z.boolean().optional(),
  answers: z.array(answer),
  outcome: z.looseObject({ ending: z.string() }),
  dice: z.tuple([z.int(), z.int(), z.int(), z.int()]),
  events: z.object({ types: z.array(z.string()), blocks: z.array(z.string()).min(1) }).optional(),
});

const file = recordedGame.extend({
  version: z.literal([1, RECORDING_VERSION]),
  game: z.string(),
  seed: z.string(),
  odds: z.boolean().optional(),
  sequels: z.array(recordedGame).default([]),
});

export function readRecording(path: string): Recording {
  return parseRecording(readText(path, MEGABYTES), path);
}

export function parseRecording(text: string, path: string): Recording {
  const data = ofKnownVersion(parsedJson(text, `${path}:`), path);
  const sourceMap = new SourceMap(`${path}: is damaged`);
  const { version, game, seed, odds, sequels, ...first } = validated(file, data, sourceMap);
  const games = [first, ...sequels];
  // Refuses deep nesting, which would overflow the stack in later recursive code.
  for (const { scenario, outcome } of games) fromObject([scenario, outcome], path);
  return { version, game, seed, odds, games };
}

function ofKnownVersion(data: unknown, path: string): unknown {
  if (!isRecord(data) || data.format !== RECORDING_FORMAT)
    refuse(`${path}: is not a recording, or is damaged.`);
  if (typeof data.version !== "number" || data.version <= RECORDING_VERSION) return data;
  const versions = `it has format ${data.version}, and this one reads up to ${RECORDING_VERSION}`;
  return refuse(`${path}: is from a newer version of Blind Warrior: ${versions}.`);
}
