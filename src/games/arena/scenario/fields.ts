import * as z from "zod";
import { quoted } from "../../../text/spelling.js";
import { LONGEST_NAME, TOP_LEVEL } from "../character/character.js";
import { anySpelling } from "../collections/other-spellings.js";
import { keysIn } from "../collections/record-of.js";
import { DIFFICULTIES, EDITION_NUMBERS, LEAGUES, USUAL_TERMS } from "../editions/terms.js";
import { FEATS } from "../features/feats.js";
import { SPELLS } from "../magic/spells.js";
import { SKILL_NAMES } from "../stats/skills.js";
import { CATALOGUE, enchantmentSpelled, itemSpelled } from "../store/catalogue.js";
import { flawIn } from "../store/enchanting.js";

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

type Named = { readonly name: string };

/** One of the entries, however its name is written. It comes out in the arena's own spelling. */
function oneOf(entries: readonly Named[]): z.ZodType<string> {
  return z.preprocess(respelling(anySpelling(entries)), z.enum(entries.map(({ name }) => name)));
}

function respelling(find: (text: string) => Named | undefined): (given: unknown) => unknown {
  const isName = (given: unknown): given is string =>
    typeof given === "string" && given.length <= LONGEST_ENTRY;
  return (given) => (isName(given) ? (find(given)?.name ?? given) : given);
}

const LONGEST_ENTRY = 200;
const ITEM_NAMES = CATALOGUE.map(({ name }) => name);

function inspectItem(text: string, context: z.RefinementCtx): void {
  if (text.length <= LONGEST_ENTRY && itemSpelled(text)) return;
  const enchantment = enchantmentSpelled(text.slice(0, LONGEST_ENTRY));
  const flaw = enchantment && flawIn(enchantment);
  // Later checks look items up by name, so they must not go on.
  const issue = { input: text, continue: false };
  if (flaw) context.addIssue({ ...issue, code: "custom", message: `${quoted(text)}: ${flaw}` });
  else context.addIssue({ ...issue, code: "invalid_value", values: ITEM_NAMES });
}

export const item = z.preprocess(
  respelling(itemSpelled),
  z
    .string()
    .superRefine(inspectItem)
    .meta({ anyOf: [{ enum: ITEM_NAMES }, { pattern: "^\\+[1-5] " }] }),
);

export const name = z.string().min(1).max(LONGEST_NAME);
export const level = whole(1, TOP_LEVEL);
export const score = whole(1, 50);
export const gold = whole(0, 1_000_000_000).optional();
export const spell = oneOf(SPELLS);
export const feats = z.array(oneOf(FEATS)).max(30);
export const skills = z.partialRecord(z.enum(SKILL_NAMES), whole(0, TOP_LEVEL + 3));

const usual = USUAL_TERMS;

const opposition = z.strictObject({
  edge: whole(-10, 20)
    .default(usual.challengers.edge)
    .describe(
      "Points for them: each adds to their scores and experience, and a quarter to wealth.",
    ),
  wealth: whole(0, 1000)
    .default(usual.challengers.wealth)
    .describe("What their gear is worth, in percent of the usual."),
});

/** What a career is played under, in a scenario and in a save alike. */
export const terms = {
  edition: z
    .literal(EDITION_NUMBERS)
    .default(usual.edition)
    .describe("1 plays by the first release's rules and challengers."),
  difficulty: z
    .enum(keysIn(DIFFICULTIES))
    .default(usual.difficulty)
    .describe("easy, normal, hard, or merciless for no handicap at all."),
  league: z
    .enum(keysIn(LEAGUES))
    .default(usual.league)
    .describe("open, or limited for a house limit on wagers that rises with the level."),
  challengers: opposition.prefault({}).describe("Fine changes to how hard the ladders are."),
  roundLimit: whole(1, 1000)
    .default(usual.roundLimit)
    .describe("A bout is a draw after this many rounds."),
};
