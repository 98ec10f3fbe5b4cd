import { z } from "zod";
import type { Format, FormatWarning } from "../../../engine/format.js";
import { isRecord } from "../../../engine/record.js";
import { listed } from "../../../text/words.js";
import { nameObjection, STYLES, TOP_LEVEL } from "../character/character.js";
import { CLASS_NAMES, MORALS } from "../character/classes.js";
import { GENDERS, KINS, RACE_NAMES } from "../character/races.js";
import { EDITIONS } from "../editions/editions.js";
import type { CareerTerms } from "../editions/terms.js";
import { SLOTS } from "../gear/slots.js";
import { faultsOf, idleSpells } from "./build-faults.js";
import { SAVED_CAREER } from "./saved-career.js";
import { type ArenaScenario, type DuelScenario, LOGS, MOST_BOUTS } from "./scenario.js";
import * as field from "./fields.js";

const { whole } = field;

const CORNERS = ["gladiator", "challenger"] as const;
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
const { gold } = field;
const { edition, roundLimit } = field.terms;

/** Only whether someone is good or evil matters here. */
const ALIGNMENTS = Object.fromEntries(
  MORALS.flatMap((morals) =>
    ["lawful", "neutral", "chaotic"].map((order) => [`${order} ${morals}`, morals]),
  ),
);
const alignment = z
  .enum(MORALS)
  .meta({ wordAliases: { ...ALIGNMENTS, "true neutral": "neutral" } });
const kin = z.enum(KINS).meta({
  wordAliases: {
    humans: "human",
    dwarves: "dwarf",
    elves: "elf",
    "half-elf": "elf",
    gnomes: "gnome",
    orcs: "orc",
    "half-orc": "orc",
    halflings: "halfling",
  },
});
const style = z.enum(STYLES).meta({
  wordAliases: { "two-weapon combat": "two weapons", "two-weapon fighting": "two weapons" },
});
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
  alignment: alignment.optional().describe("Evil can be smitten. Left out: good."),
  level: field.level.optional().describe("Left out: the duel's level."),
  scores: scores.optional().describe("Final scores, with race and level but without magic items."),
  feats: field.feats.optional().describe("All their feats, such as weapon focus (longsword)."),
  skills: field.skills.optional().describe("All their skills, in ranks."),
  enemies: z
    .array(kin)
    .max(9)
    .optional()
    .describe("A ranger's favoured enemies: +2 damage for each mention."),
  style: style.optional().describe("A ranger's combat style, from level 2."),
  gold: gold.describe("What the playbook spends on gear. Left out: the usual for the level."),
  gear: z
    .array(field.item)
    .max(SLOTS.length)
    .optional()
    .describe("All they carry, named as in the store. They wield the best of it."),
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
    edition,
    level: field.level.default(1).describe(LEVEL),
    gladiator: red.prefault({}).describe(GLADIATOR),
    challenger: blue.prefault({}).describe(CHALLENGER),
    roundLimit,
  })
  .superRefine(inspectBuilds);

const wishes = z.strictObject({
  name: field.name.superRefine(inspectName).optional().describe(NAME),
  class: calling.optional().describe(CLASS),
  race: race.optional().describe(RACE),
  gender,
});

const ladder = z.strictObject({
  mode: z.enum(["tournament", "career"]).describe(MODE),
  level: whole(1, TOP_LEVEL - 1)
    .default(1)
    .describe(LEVEL),
  gold: gold.describe("Starting gold, before gear. Left out: rolled, or the usual for the level."),
  gladiator: wishes.prefault({}).describe(GLADIATOR),
  ...field.terms,
  boutLimit: whole(1, MOST_BOUTS)
    .default(5000)
    .describe("The gladiator gives up after this many bouts."),
  log: z
    .enum(LOGS)
    .optional()
    .describe(
      "Tell it by bouts or by blows. Left out: bouts for a career, blows for a tournament.",
    ),
  onTerminal: z
    .boolean()
    .optional()
    .describe(
      "Recordings hold this for a person at a terminal, who is asked a few more questions.",
    ),
  resume: SAVED_CAREER.optional().describe(
    "A saved character to go on with, as recordings hold one.",
  ),
});

/** The name is the default answer to a question, so it has to be a legal one. */
function inspectName(name: string, context: z.RefinementCtx): void {
  const message = context.issues.length === 0 && nameObjection(name);
  if (message) context.addIssue({ code: "custom", message });
}

function inspectDifficulty(terms: CareerTerms, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return;
  const { difficulties } = EDITIONS[terms.edition];
  const message = `edition ${terms.edition} has only ${listed(difficulties)}`;
  if (!difficulties.includes(terms.difficulty))
    context.addIssue({ code: "custom", path: ["difficulty"], message });
}

function faultsOfBoth(scenario: DuelScenario, find: typeof faultsOf): FormatWarning[] {
  return CORNERS.flatMap((side) => {
    const faults = find(scenario[side], scenario.level, EDITIONS[scenario.edition]);
    return faults.map(({ path, message }) => ({ path: [side, ...path], message }));
  });
}

function inspectBuilds(scenario: DuelScenario, context: z.RefinementCtx): void {
  if (context.issues.length > 0) return;
  for (const { path, message } of faultsOfBoth(scenario, faultsOf))
    context.addIssue({ code: "custom", path: [...path], message });
}

/** A version 1 recording was played under edition 1, and told blow by blow if a person played. */
function upgrade(scenario: unknown, recordingVersion: number): unknown {
  if (recordingVersion > 1 || !isRecord(scenario)) return scenario;
  const log = scenario.boutLimit === MOST_BOUTS ? { log: "blows" } : {};
  return { edition: 1, ...log, ...scenario };
}

export const FORMAT: Format<ArenaScenario> = {
  schema: z.discriminatedUnion("mode", [ladder.superRefine(inspectDifficulty), duel], {
    error: "must be tournament, career or duel",
  }),
  upgrade,
  objections: (scenario) => (scenario.mode === "duel" ? faultsOfBoth(scenario, idleSpells) : []),
};
