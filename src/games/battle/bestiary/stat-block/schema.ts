import * as z from "zod";

/** Longer than any real text, and short enough that no pattern is slow on it. */
const MOST_CHARACTERS = 5000;
const MOST_FEATURES = 50;

const listOf = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(MOST_FEATURES).default([]);

/** Some exports put numbers in quotes. */
const whole = (schema: z.ZodInt): z.ZodType<number> =>
  z.preprocess(
    (value) => (typeof value === "string" && /^[+-]?\d+$/.test(value) ? Number(value) : value),
    schema,
  );

const integer = whole(z.int());
const name = z
  .string()
  .overwrite((text) => text.replace(/\s+/g, " ").trim())
  .min(1)
  .max(100);
const term = z.string().max(200);
const reference = z.object({ index: term });
const dc = z.object({ dc_type: reference, dc_value: integer, success_type: term.optional() });
const dice = z.object({ damage_dice: term.optional(), damage_type: reference.optional() });
const damage = dice.extend({
  dc: dc.optional(),
  from: z.object({ options: listOf(dice) }).optional(),
});
const effect = z.object({ name, dc: dc.optional(), damage: listOf(damage) });

const repeat = z.object({
  action_name: name,
  count: z.union([whole(z.int().min(1)), term]).default(1),
});
const routine = z.union([z.object({ items: z.array(repeat).max(MOST_FEATURES) }), repeat]);

const usage = z.object({
  type: term,
  times: integer.optional(),
  min_value: integer.optional(),
});

const feature = effect.extend({
  desc: z.string().max(MOST_CHARACTERS).default(""),
  attack_bonus: integer.optional(),
  usage: usage.optional(),
  options: z.object({ from: z.object({ options: listOf(effect) }) }).optional(),
  actions: listOf(repeat),
  action_options: z.object({ from: z.object({ options: listOf(routine) }) }).optional(),
});

const score = whole(z.int().min(0).max(100)).default(10);
const armor = z.object({ value: integer });

/**
 * The parts of a fifth-edition monster that affect a fight. Other keys are kept, to be reported.
 */
export const STAT_BLOCK = z.looseObject({
  name,
  hit_points: integer,
  armor_class: z.union([integer, z.array(armor).min(1)]),
  strength: score,
  dexterity: score,
  constitution: score,
  intelligence: score,
  wisdom: score,
  charisma: score,
  proficiencies: listOf(z.object({ value: integer, proficiency: reference })),
  damage_resistances: listOf(term),
  damage_immunities: listOf(term),
  damage_vulnerabilities: listOf(term),
  condition_immunities: listOf(z.union([term, reference])),
  special_abilities: listOf(feature),
  actions: listOf(feature),
  bonus_actions: listOf(feature),
  reactions: listOf(feature),
  legendary_actions: listOf(feature),
  mythic_actions: listOf(feature),
  lair_actions: listOf(feature),
});

export type StatBlock = z.infer<typeof STAT_BLOCK>;
/** A trait, an action or a reaction. */
export type StatBlockFeature = z.infer<typeof feature>;
/** The figures that a stat block gives beside a feature's text. */
export type StatBlockFigures = z.infer<typeof effect>;
export type StatBlockRepeat = z.infer<typeof repeat>;
export type StatBlockDc = z.infer<typeof dc>;
