import { z } from "zod";
import { EXPERIENCES, STYLES, TOP_LEVEL } from "../character/character.js";
import { CLASS_NAMES, MORALS } from "../character/classes.js";
import { HEIGHTS, WEIGHTS } from "../character/physique.js";
import { GENDERS, KINS, RACE_NAMES } from "../character/races.js";
import { LADDER_LENGTH } from "../editions/terms.js";
import { FULL_STACK, type Pack } from "../gear/pack.js";
import { filledSlots, type Gear, type Possession, SLOTS } from "../gear/slots.js";
import { ABILITIES } from "../stats/abilities.js";
import { itemNamed } from "../store/catalogue.js";
import { clashOf, fits } from "../store/fitting.js";
import type { SavedCareer } from "../tournament/record.js";
import * as field from "./fields.js";

const { whole } = field;

/** A cross-check may assume that the fields are sound. */
function rule(error: string, ...path: string[]): Parameters<z.ZodType["refine"]>[1] {
  return { error, path, when: ({ issues }) => issues.length === 0 };
}

const copper = z
  .string()
  .max(10_000)
  .regex(/^(0|[1-9]\d*)$/, "must be a whole number of copper pieces");
const owned = { name: field.item, spent: whole(0, 1000).optional() };
const CHARGES = rule("has more charges spent than it ever held", "spent");

const gear = z
  .partialRecord(z.enum(SLOTS), z.strictObject(owned).refine(hasChargesLeft, CHARGES))
  .refine(isWearable, rule("holds an item in a slot that does not take it"));

const stack = z
  .strictObject({ ...owned, count: whole(1, 2 * FULL_STACK) })
  .refine(hasChargesLeft, CHARGES);

const character = z
  .strictObject({
    name: field.name,
    class: z.enum(CLASS_NAMES),
    race: z.enum(RACE_NAMES),
    gender: z.enum(GENDERS),
    alignment: z.enum(MORALS),
    height: whole(HEIGHTS.least, HEIGHTS.most),
    weight: whole(WEIGHTS.least, WEIGHTS.most),
    age: whole(1, 1000),
    level: field.level,
    scores: z.record(z.enum(ABILITIES), field.score),
    hitRolls: z.array(whole(1, 12)).max(TOP_LEVEL),
    feats: field.feats,
    skills: field.skills,
    skillPoints: whole(0, 200),
    enemies: z.array(z.enum(KINS)).max(20),
    style: z.enum(STYLES).optional(),
    known: z.array(field.spell).max(100),
    prepared: z.array(z.array(field.spell).max(50)).max(10),
    gear,
    experience: z.enum(EXPERIENCES).optional(),
  })
  .refine(
    ({ hitRolls, level }) => hitRolls.length === level,
    rule("needs one roll for each level", "hitRolls"),
  )
  .refine(
    ({ known }) => new Set(known).size === known.length,
    rule("lists a spell twice", "known"),
  );

const die = whole(-(2 ** 31), 2 ** 32);

/** A save, and the `resume` of a scenario. Version 2 only adds optional fields to version 1. */
export const SAVED_CAREER: z.ZodType<SavedCareer> = z
  .strictObject({
    gladiator: character,
    purse: copper,
    pack: z.array(stack).max(5000).refine(hasNoTwins, rule("lists an item twice")),
    winnings: copper,
    losses: copper.optional(),
    start: z.strictObject({ level: field.level, gold: field.gold }).optional(),
    terms: z.strictObject(field.terms).optional(),
    challengers: z.array(character).max(LADDER_LENGTH),
    wins: whole(0, LADDER_LENGTH),
    bout: z
      .strictObject({
        wager: copper,
        answers: z.array(z.string().max(100).nullable()).max(1_000_000),
      })
      .optional(),
    championGear: z.array(field.item).max(SLOTS.length).optional(),
    dice: z.tuple([die, die, die, die]),
  })
  .refine(
    hasFittingLadder,
    rule(`must be ${LADDER_LENGTH}, or none for a champion at level ${TOP_LEVEL}`, "challengers"),
  )
  .refine(
    hasSoundBout,
    rule("needs a challenger to fight, and a wager that the purse covers", "bout"),
  );

function hasChargesLeft({ name, spent = 0 }: Possession): boolean {
  return spent < (itemNamed(name).charges ?? 1);
}

function isWearable(worn: Gear): boolean {
  return filledSlots(worn).every(([slot, { name }]) => {
    const item = itemNamed(name);
    return fits(item, slot) && !clashOf(worn, slot, item);
  });
}

function hasNoTwins(pack: Pack): boolean {
  return new Set(pack.map(({ name, spent = 0 }) => `${spent} ${name}`)).size === pack.length;
}

function hasFittingLadder({ gladiator, challengers, championGear, wins }: SavedCareer): boolean {
  if (gladiator.level < TOP_LEVEL) return challengers.length === LADDER_LENGTH && !championGear;
  return challengers.length === 0 && wins === 0 && championGear !== undefined;
}

function hasSoundBout({ bout, purse, challengers, wins }: SavedCareer): boolean {
  return !bout || (wins < challengers.length && BigInt(bout.wager) <= BigInt(purse));
}
