import * as z from "zod";
import type { BestiaryFormat } from "../../../engine/bestiary-format.js";
import { Borrowing } from "./borrowing.js";
import { readCell } from "./cells.js";
import { isDescriptive } from "./descriptive.js";
import { lacks, lend, summary } from "./entry.js";
import { fighterOf } from "./sentences/fighter-of.js";
import { blocksIn } from "./shapes/prose.js";
import { isStatBlock, statBlockOf } from "./shapes/record.js";
import { where } from "./where.js";
import type { FighterSpec } from "../scenario/scenario.js";

const MOST_FILES = 20;

const file = z.string().min(1).max(1000);
const title = z.string().min(1).max(200);
const columns = z.record(z.string(), z.union([title, z.array(title)]));
const source = z.union([file, z.strictObject({ file, columns: columns.optional() })]);

/** These keys and `from` are removed before the scenario is validated. */
export const BESTIARY_KEY = {
  bestiary: z
    .union([source, z.array(source).max(MOST_FILES)])
    .optional()
    .describe("Files of monsters, which a fighter may take with from"),
  vars: z
    .record(z.string().regex(/^\w+$/), z.union([z.number(), z.string().max(200)]))
    .optional()
    .describe("Values that any other may use, as in health: 20 + 8 * $level"),
};

export const FROM_KEY = {
  from: z.string().min(1).max(200).optional().describe("An entry of the bestiary"),
};

/** Tells readers and editors that a fighter may be a short form, such as `4 goblin`. */
export const MAY_BE_SHORT = { type: ["object", "string"] };

/** `schema` describes a single fighter, with no `count` and no `from`. */
export function bestiaryFormat(
  schema: z.ZodType<FighterSpec>,
  { status, action }: Record<"status" | "action", z.ZodType>,
): BestiaryFormat<FighterSpec> {
  return { ...READING, schema, definitions: { traits: status, spells: action } };
}

const READING: Omit<BestiaryFormat<FighterSpec>, "schema" | "definitions"> = {
  naming: z.object(BESTIARY_KEY),
  neededKeys: ["name", "health"],
  borrow: (scenario, glossary, cast) => new Borrowing(scenario, glossary, cast).borrow(),
  lacks,
  entriesIn: blocksIn,
  converted: (entry, known) =>
    isStatBlock(entry) ? fighterOf(statBlockOf(entry), known) : undefined,
  isDescriptive,
  readCell,
  lend,
  where,
  summary,
};
