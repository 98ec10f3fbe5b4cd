import * as z from "zod";
import { BESTIARY_KEY, FROM_KEY, MAY_BE_SHORT } from "../../bestiary/format.js";
import type { Ability } from "../../language/ability.js";
import { EFFECTS } from "../../language/effects.js";
import { SHARED } from "../../language/fighter.js";
import { MOVE_KEYS, POOLS_KEY, STATUS_KEYS, STEP_KEYS, TRAIT_KEYS } from "../../language/keys.js";
import { MODIFIERS } from "../../language/modifiers.js";
import { SHORTHANDS } from "../../language/shorthands.js";
import type { Key, SchemaKit } from "../../language/table.js";
import { MOST_SLOT } from "../../melee/price.js";
import { MOST_ACTIONS, MOST_DEFINITIONS, MOST_IN_GROUP } from "../limits.js";
import { KEY_HINTS } from "../spellings.js";
import { ENCOUNTER, FIGHTER, RULES } from "./keys.js";
import { damage, KIT, modifier, name } from "./kit.js";
import { STORY } from "./story.js";

// A spreadsheet has a count column for the hero's row too.
const HERO = { name: name.default("Ziska"), count: z.literal(1).optional() };
const PARTIAL = z.boolean().optional().describe("The lab may play fighters who have a leftOut");
const WORDS = { name: name.optional().describe("The title"), story: STORY, partial: PARTIAL };

const ARMORY = z
  .array(z.strictObject({ weapon: name, damage }))
  .max(200)
  .default([])
  .meta({
    aliases: ["armoury"],
    description: "Whoever has no damage takes the weapon of their name, or draws one",
  });

const CASTER = z.object({
  level: z.int().min(1).max(30).describe("Cantrips grow with it"),
  dc: modifier.min(0).describe("What a save against their spells must reach"),
  attack: modifier.describe("Added to their spells' attack rolls"),
  modifier: modifier.describe("That of their spellcasting ability"),
  slots: z
    .array(z.int().min(0).max(1000))
    .max(MOST_SLOT)
    .describe("How many of each level, from the first"),
  per: z.enum(["fight", "rest", "game"]).describe("When the slots return. Left out: game"),
});

/** The format, put together from the tables of keys and from what modules add to them. */
export class Schemas {
  /** A fighter as a bestiary holds it: complete, and with no `count`. */
  readonly entry: z.ZodObject;
  readonly status: z.ZodObject;
  readonly action: z.ZodObject;
  private readonly trait: z.ZodObject;
  private readonly kit: SchemaKit;

  constructor(private readonly abilities: readonly Ability[]) {
    const status = z.lazy(() => z.union([name, this.status]));
    this.kit = { ...KIT, z, step: z.lazy(() => step), status };
    const step = z.strictObject(this.shapeOf(STEP_KEYS, EFFECTS, ...this.added("step")));
    this.action = z.strictObject({ name, ...this.shapeOf(MOVE_KEYS), ...step.shape });
    this.trait = this.traitWith(this.action.extend({ name: name.optional() }));
    this.status = this.trait.extend({ name, ...this.shapeOf(STATUS_KEYS) });
    this.entry = this.fighter().omit({ count: true });
  }

  scenario(): z.ZodObject {
    const fighter = this.fighter().extend(FROM_KEY).meta(MAY_BE_SHORT);
    const cast = { ...BESTIARY_KEY, ...heroes(fighter), ...foes(fighter), armory: ARMORY };
    const rules = RULES.prefault({});
    return z.strictObject({ ...WORDS, ...cast, ...this.definitions(fighter), rules });
  }

  private fighter(): z.ZodObject {
    const own = this.shapeOf(SHARED, { pools: POOLS_KEY }, ...this.added("fighter"));
    const spellcasting = this.spellcasting();
    return z.strictObject(hinted({ ...FIGHTER, ...own, ...this.lists(this.action), spellcasting }));
  }

  private spellcasting(): z.ZodType {
    const spells = listOf(z.union([name, this.action]), MOST_DEFINITIONS, "In order of preference");
    const caster = z.strictObject({ ...CASTER.partial().shape, spells });
    return caster.optional().describe("Their spells, which come after their actions");
  }

  private traitWith(move: z.ZodObject): z.ZodObject {
    const keys = this.shapeOf(TRAIT_KEYS, MODIFIERS, SHORTHANDS);
    return z.strictObject({ name: name.optional(), ...keys, ...this.lists(move) });
  }

  private lists(action: z.ZodObject): Record<string, z.ZodType> {
    const trait = z.lazy(() => z.union([name, this.trait]));
    const order = "At each moment, those that are ready. The plain attack comes last";
    return {
      traits: listOf(trait, MOST_ACTIONS, "Each is a known name, or a definition"),
      actions: listOf(action, MOST_ACTIONS, order),
    };
  }

  private definitions(fighter: z.ZodType): z.ZodRawShape {
    const most = MOST_DEFINITIONS;
    return {
      traits: listOf(this.status, most, "Traits and statuses that fighters use by name"),
      spells: listOf(this.action, most, "Spells that casters use by name"),
      summons: listOf(fighter, most, "Fighters who come only when summoned"),
    };
  }

  private added(level: keyof Ability["keys"]): Readonly<Record<string, Key>>[] {
    return this.abilities.map(({ keys }) => keys[level] ?? {});
  }

  private shapeOf(...tables: Readonly<Record<string, Key>>[]): Record<string, z.ZodType> {
    const keys = tables.flatMap((table) => Object.entries(table));
    return Object.fromEntries(keys.map(([key, entry]) => [key, this.field(key, entry)]));
  }

  private field(key: string, { schema, about }: Key): z.ZodType {
    const aliases = ALIASED.includes(key) ? KEY_HINTS[key]?.aliases : undefined;
    return schema(this.kit).optional().meta({ description: about, aliases });
  }
}

/** These have a stat block's other names in a step or a status too. */
const ALIASED = ["damage", "attack", "armor"];

function heroes(fighter: z.ZodObject): z.ZodRawShape {
  const hero = fighter.extend(hinted(HERO)).meta(MAY_BE_SHORT).optional();
  return {
    hero: hero.describe("Anyone may have a weapon, damage (such as 2d8+3), attack and armor"),
    party: z.array(fighter).optional().describe("Several heroes, in place of hero"),
  };
}

function listOf(item: z.ZodType, most: number, about: string): z.ZodType {
  return z.array(item).max(most).optional().describe(about);
}

function foes(fighter: z.ZodObject): z.ZodRawShape {
  const alone = z.array(fighter).default([]);
  const enemies = z.array(fighter).max(MOST_IN_GROUP);
  const encounter = z.strictObject({ name: ENCOUNTER.name, enemies }).extend(ENCOUNTER);
  return {
    enemies: alone.describe("A lone hero meets them one at a time, and a party together"),
    encounters: z.array(encounter).optional().describe("Groups that fight together"),
    citizens: alone.describe("They never do damage, and killing one ends the game"),
  };
}

function hinted(fields: Readonly<Record<string, z.ZodType>>): z.ZodRawShape {
  const withHints = Object.entries(fields).map(([key, field]): [string, z.ZodType] => [
    key,
    field.meta({ ...field.meta(), ...KEY_HINTS[key] }),
  ]);
  return Object.fromEntries(withHints);
}
