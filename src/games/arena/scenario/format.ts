import { z } from "zod";
import type { Format } from "../../../engine/rulebook.js";
import { listed } from "../../../text/words.js";
import { MORALS, STYLES, TOP_LEVEL } from "../character/character.js";
import { CLASS_NAMES } from "../character/classes.js";
import { GENDERS, KINS, RACE_NAMES } from "../character/races.js";
import { SLOTS } from "../store/slots.js";
import { faultsOf } from "./build-faults.js";
import * as field from "./fields.js";
import { SAVED_CAREER } from "./saved-career.js";
import {
  type ArenaScenario,
  type DuelScenario,
  MOST_BOUTS,
  ROUND_LIMIT,
  USUAL_OPPOSITION,
} from "./scenario.js";

const { whole } = field;

const MODE = "The kind of game: tournament, career or duel.";
const LEVEL = "The level at which both sides start.";
const GLADIATOR =
  "Whose result counts. Give any of name, class, race and gender, as in { class: monk, race: elf }.";
const CHALLENGER =
  "Either side may also have alignment, level, scores, feats, skills, gear or gold, and spells.";
const NAME = "What the log calls them.";
const CLASS = `One of ${listed(CLASS_NAMES, "or")}.`;
const RACE = `One of ${listed(RACE_NAMES, "or")}.`;

const calling = z.enum(CLASS_NAMES);
const race = z.enum(RACE_NAMES);
const gender = z.enum(GENDERS).optional().describe("Only for the story.");
const gold = whole(0, 1_000_000_000).optional();
const roundLimit = whole(1, 1000)
  .default(ROUND_LIMIT)
  .describe("A bout is a draw after this many rounds.");
const score = (alias: string): z.ZodOptional<z.ZodInt> =>
  field.score.optional().meta({ aliases: [alias] });

const scores = z.strictObject({
  strength: score("str"),
  dexterity: score("dex"),
  constitution: score("con"),
  intelligence: score("int"),
  wisdom: score("wis"),
  charisma: score("cha"),
});

const build = z.strictObject({
  class: calling.default("fighter").describe(CLASS),
  race: race.default("human").describe(RACE),
  gender,
  alignment: z.enum(MORALS).optional().describe("Evil can be smitten. Left out: good."),
  level: field.level.optional().describe("Left out: the duel's level."),
  scores: scores.optional().describe("Final scores, with race and level but without magic items."),
  feats: field.feats.optional().describe("All their feats, such as weapon focus (longsword)."),
  skills: field.skills.optional().describe("All their skills, in ranks."),
  enemies: z
    .array(z.enum(KINS))
    .max(9)
    .optional()
    .describe("A ranger's favoured enemies: +2 damage for each mention."),
  style: z.enum(STYLES).optional().describe("A ranger's combat style, from level 2."),
  gold: gold.describe("What the playbook spends on gear. Left out: the usual for the level."),
  gear: z
    .array(field.item)
    .max(SLOTS.length)
    .optional()
    .describe("All they carry, named as in the store. The first weapon is weapon 1."),
  spells: z
    .array(field.spell)
    .max(100)
    .optional()
    .describe("All their spells: once for each slot, or for a bard or sorcerer once each."),
});

const called = (usual: string): z.ZodDefault<z.ZodString> =>
  field.name.default(usual).describe(NAME);
const red = z.strictObject({ name: called("Red"), ...build.shape });
const blue = z.strictObject({ name: called("Blue"), ...build.shape });

const duel = z
  .strictObject({
    mode: z.literal("duel").describe(MODE),
    level: field.level.default(1).describe(LEVEL),
    gladiator: red.prefault({}).describe(GLADIATOR),
    challenger: blue.prefault({}).describe(CHALLENGER),
    roundLimit,
  })
  .superRefine(inspectBuilds);

const wishes = z.strictObject({
  name: field.name.optional().describe(NAME),
  class: calling.optional().describe(CLASS),
  race: race.optional().describe(RACE),
  gender,
});

const opposition = z.strictObject({
  edge: whole(-10, 20)
    .default(USUAL_OPPOSITION.edge)
    .describe("Each point adds 1 to their ability scores and a quarter to their wealth."),
  wealth: whole(0, 1000)
    .default(USUAL_OPPOSITION.wealth)
    .describe("What their gear is worth, in percent of the usual."),
});

const ladder = z.strictObject({
  mode: z.enum(["tournament", "career"]).describe(MODE),
  level: whole(1, TOP_LEVEL - 1)
    .default(1)
    .describe(LEVEL),
  gold: gold.describe("Starting gold, before gear. Left out: rolled, or the usual for the level."),
  gladiator: wishes.prefault({}).describe(GLADIATOR),
  challengers: opposition.prefault({}).describe("How hard the ladders are."),
  roundLimit,
  boutLimit: whole(1, MOST_BOUTS)
    .default(5000)
    .describe("The gladiator gives up after this many bouts."),
  resume: SAVED_CAREER.optional().describe(
    "A saved character to go on with, as recordings hold one.",
  ),
});

function inspectBuilds(scenario: DuelScenario, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return;
  for (const side of ["gladiator", "challenger"] as const) {
    for (const { path, message } of faultsOf(scenario[side], scenario.level)) {
      context.addIssue({ code: "custom", path: [side, ...path], message });
    }
  }
}

export const FORMAT: Format<ArenaScenario> = {
  schema: z.discriminatedUnion("mode", [ladder, duel], {
    error: "must be tournament, career or duel",
  }),
};
