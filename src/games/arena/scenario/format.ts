import { z } from "zod";
import type { Format } from "../../../engine/rulebook.js";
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
  class: calling.default("fighter").describe("One of the 11 classes."),
  race: race.default("human").describe("One of the 7 races."),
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
  field.name.default(usual).describe("What the log calls them.");
const red = z.strictObject({ name: called("Red"), ...build.shape });
const blue = z.strictObject({ name: called("Blue"), ...build.shape });

const duel = z
  .strictObject({
    mode: z.literal("duel").describe("The kind of game: tournament, career or duel."),
    level: field.level.default(1).describe("The level of both builds."),
    gladiator: red.prefault({}).describe("The side whose result is counted."),
    challenger: blue.prefault({}).describe("The other side."),
    roundLimit,
  })
  .superRefine(inspectBuilds);

const wishes = z.strictObject({
  name: field.name.optional().describe("Left out: any name."),
  class: calling.optional().describe("Left out: any class."),
  race: race.optional().describe("Left out: one that suits the class."),
  gender,
});

const opposition = z.strictObject({
  edge: whole(-10, 20)
    .default(USUAL_OPPOSITION.edge)
    .describe("Added to each of their ability scores."),
  wealth: whole(0, 1000)
    .default(USUAL_OPPOSITION.wealth)
    .describe("What their gear is worth, in percent of the usual."),
});

const ladder = z.strictObject({
  mode: z.enum(["tournament", "career"]).describe("The kind of game: tournament, career or duel."),
  level: whole(1, TOP_LEVEL - 1)
    .default(1)
    .describe("The level that the gladiator starts at."),
  gold: gold.describe("Starting gold, before gear. Left out: rolled, or the usual for the level."),
  gladiator: wishes
    .prefault({})
    .describe("Who to make. With --play, these are the default answers."),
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
  schema: z.discriminatedUnion("mode", [ladder, duel]),
};
