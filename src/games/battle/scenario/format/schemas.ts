import * as z from "zod";
import { BESTIARY_KEY, FROM_KEY, MAY_BE_SHORT } from "../../bestiary/format.js";
import { type Ability, keysOf, type SchemaKit } from "../../combat/ability.js";
import type { SpecLevel } from "../holders.js";
import { MOST_ACTIONS, MOST_FOES, MOST_IN_GROUP, MOST_ROUNDS, MOST_STEPS } from "../limits.js";
import { SIDE_WORDS } from "../side-words.js";
import { KEY_HINTS } from "../spellings.js";
import { amount, damage, dice, modifier, name, percentage, text } from "./kit.js";
import { LINES, STORY } from "./story.js";

const target = z.enum(["first", "weakest", "strongest", "random"]);
const firstStrike = z.enum([...SIDE_WORDS, "random", "initiative"]);

const STEP = {
  damage: damage.optional().meta({
    aliases: KEY_HINTS.damage?.aliases,
    description: "Dice, with a type after any part: 2d10+6 piercing + 1d6 fire",
  }),
  attack: modifier
    .optional()
    .meta({
      aliases: KEY_HINTS.attack?.aliases,
      description: "Added to the d20. Left out: the fighter's own",
    }),
};

const ACTION = {
  name,
  bonus: z.boolean().optional().describe("Taken as well as the turn's main action"),
};

const FIGHTER = {
  name,
  count: z.int().min(0).max(MOST_FOES).optional().describe("How many of them. Left out: 1"),
  health: amount.min(1).describe("Full health"),
  weapon: name.optional().describe("Its name. With no damage, the armory's entry of that name"),
  damage: damage.optional().describe("Dice, with a type after any part: 1d8+3 slashing"),
  attack: modifier.optional().describe("Added to the d20 against armour"),
  armor: modifier
    .min(0)
    .optional()
    .describe("What d20 + attack must reach. Left out: all blows land"),
  target: target.optional().describe("Whom they pick, by health left"),
  lines: LINES,
  leftOut: z.array(z.string().max(200)).max(100).optional().describe("What is not played"),
};

// A spreadsheet has a count column for the hero's row too.
const HERO = { name: name.default("Ziska"), count: z.literal(1).optional() };

const RULES = {
  preset: z.enum(["ziska", "plain", "d20"]).describe("Sets the other rules; any given here wins"),
  heroCap: percentage.describe("The most that a hero's blow takes of the target's full health"),
  enemyCap: percentage.describe("The most that an enemy's blow takes of the target's full health"),
  firstStrike: firstStrike.describe("hero, foe, random (a coin for each fight) or initiative"),
  order: z
    .enum(["shuffled", "listed"])
    .describe("shuffled, or listed (enemies as written, then encounters, then citizens)"),
  citizenEscape: percentage.describe("The chance that a citizen gets away on their turn"),
  criticals: z
    .enum(["none", "double-dice"])
    .describe("none, or double-dice (a 20 against armour rolls the dice twice)"),
  partyTarget: target.describe("Whom the party picks: first, weakest, strongest or random"),
  enemyTarget: target.describe("Whom enemies pick: first, weakest, strongest or random"),
  fallen: z.enum(["dead", "down"]).describe("dead, or down (healing and rest raise a hero at 0)"),
  rounds: z.int().min(1).max(MOST_ROUNDS).describe("A fight that lasts longer is a stalemate"),
  meet: z
    .enum(["singly", "together"])
    .describe("How enemies are met. Left out: together by a party, singly by a lone hero"),
};

const ABOUT = {
  actions: "Each turn the first that is ready is taken. The plain attack comes last",
  steps: "Several steps in place of one, each picking its targets afresh",
};

const WORDS = { name: name.optional().describe("The title"), story: STORY };

const ARMORY = z
  .array(z.strictObject({ weapon: name, damage }))
  .max(200)
  .default([])
  .meta({
    aliases: ["armoury"],
    description: "Whoever has no damage takes the weapon of their name, or draws one",
  });

/** The battle's own keys, with those of each ability beside them. */
export class Schemas {
  /** A fighter as a bestiary holds it: complete, and with no `count`. */
  readonly entry: z.ZodObject;
  private readonly fighter: z.ZodObject;
  private readonly kit: SchemaKit;

  constructor(private readonly abilities: readonly Ability[]) {
    const step: z.ZodType = z.lazy(() => stepObject);
    this.kit = { z, name, dice, percentage, modifier, amount, step, text };
    const stepObject = z.strictObject({ ...STEP, ...this.keysAt("step") });
    const actions = this.actions(stepObject);
    const whole = z.strictObject(hinted({ ...FIGHTER, ...this.keysAt("fighter"), actions }));
    this.entry = whole.omit({ count: true });
    this.fighter = whole.extend(FROM_KEY).meta(MAY_BE_SHORT);
  }

  scenario(): z.ZodObject {
    const rules = z.strictObject({ ...RULES, ...this.keysAt("rules") }).partial();
    const cast = { ...BESTIARY_KEY, ...this.heroes(), ...this.foes() };
    return z.strictObject({ ...WORDS, ...cast, armory: ARMORY, rules: rules.prefault({}) });
  }

  private heroes(): z.ZodRawShape {
    const hero = this.fighter.extend(hinted(HERO)).meta(MAY_BE_SHORT).optional();
    return {
      hero: hero.describe("Anyone may have a weapon, damage (such as 2d8+3), attack and armor"),
      party: z.array(this.fighter).optional().describe("Several heroes, in place of hero"),
    };
  }

  private foes(): z.ZodRawShape {
    const alone = z.array(this.fighter).default([]);
    return {
      enemies: alone.describe("A lone hero meets them one at a time, and a party together"),
      encounters: z.array(this.encounter()).optional().describe("Groups that fight together"),
      citizens: alone.describe("They never do damage, and killing one ends the game"),
    };
  }

  private encounter(): z.ZodObject {
    return z.strictObject({
      name: name.optional(),
      enemies: z.array(this.fighter).max(MOST_IN_GROUP),
      firstStrike: firstStrike.optional().describe("As the rule, for this fight alone"),
      ...this.keysAt("encounter"),
    });
  }

  private actions(step: z.ZodObject): z.ZodType {
    return z.array(this.action(step)).max(MOST_ACTIONS).optional().describe(ABOUT.actions);
  }

  private action(step: z.ZodObject): z.ZodObject {
    const steps = z.array(this.kit.step).min(1).max(MOST_STEPS).optional().describe(ABOUT.steps);
    return z.strictObject({ ...ACTION, ...this.keysAt("action"), ...step.shape, steps });
  }

  private keysAt(level: SpecLevel): Record<string, z.ZodOptional> {
    const keys = this.abilities.flatMap((ability) => keysOf(ability, level));
    return Object.fromEntries(
      keys.map(([key, added]) => [key, added.schema(this.kit).optional().describe(added.about)]),
    );
  }
}

function hinted(fields: Readonly<Record<string, z.ZodType>>): z.ZodRawShape {
  const withHints = Object.entries(fields).map(([key, field]): [string, z.ZodType] => [
    key,
    field.meta({ ...field.meta(), ...KEY_HINTS[key] }),
  ]);
  return Object.fromEntries(withHints);
}
