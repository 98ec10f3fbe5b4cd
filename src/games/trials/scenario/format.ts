import * as z from "zod";
import type { Format } from "../../../engine/format.js";
import { normalizeName } from "../../../text/words.js";
import { MOUNTAIN_ROAD, type Trial, type TrialsScenario } from "./scenario.js";
import { objectionToWord } from "./word.js";

const message = z.string().min(1).max(1000);

const word = z.string().superRefine((text, context) => {
  const objection = objectionToWord(text);
  if (objection)
    context.addIssue({ code: "custom", message: `"${text}" will not do. ${objection}` });
});

const telling = z.strictObject({
  challenge: message.describe("What stands in the way. Messages may hold {name} and {word}"),
  success: message.describe("Told when it is passed"),
  failure: message.describe("Told when it is failed"),
});

const trial = z.strictObject({
  name: z.string().min(1).max(100).describe("What it tests"),
  words: z.array(word).min(1).max(100).describe("The words that pass it, in any letter case"),
  synonyms: z.array(word).max(200).optional().describe("More words that pass it, for people only"),
  ...telling.shape,
  retellings: z
    .array(telling)
    .max(100)
    .optional()
    .describe("More ways to tell it, so that none comes twice"),
});

const pool: z.ZodType<readonly Trial[]> = z
  .array(trial)
  .min(1)
  .max(100)
  .superRefine(refuseNamesakes);

function refuseNamesakes(kinds: readonly { name: string }[], context: z.RefinementCtx): void {
  const names = kinds.map((kind) => normalizeName(kind.name));
  names.forEach((name, at) => {
    const message = `two kinds of trial are called "${name}"`;
    if (names.indexOf(name) < at) context.addIssue({ code: "custom", path: [at, "name"], message });
  });
}

export const FORMAT: Format<TrialsScenario> = {
  schema: z.strictObject({
    health: z
      .int()
      .min(1)
      .max(1000)
      .default(MOUNTAIN_ROAD.health)
      .meta({ aliases: ["hp"], description: "Health at the start; each failure costs 1" }),
    trials: z.int().min(1).max(1000).default(MOUNTAIN_ROAD.trials).describe("How many are faced"),
    pool: pool
      .default(MOUNTAIN_ROAD.pool)
      .describe("The kinds of trial, each as likely as the others"),
  }),
};
