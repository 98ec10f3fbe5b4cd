import { DAZZLED, DEAFENED, FATIGUED } from "../combat/conditions.js";
import { BLEEDING, CRIPPLED, WITHERED } from "./drain.js";
import { Healing } from "./healing.js";
import { plusLevel, tenPerLevel } from "./spell-dice.js";
import type { Spell } from "./spell.js";
import * as boons from "./boons.js";

function cure(wounds: string, dice: number, levels: Spell["levels"]): Spell {
  const about = `heals ${dice}d8, and 1 a level up to ${5 * dice}`;
  const effect = new Healing(plusLevel(`${dice}d8`, 5 * dice));
  return { name: `cure ${wounds} wounds`, about, school: "conjuration", levels, effect };
}

/** The spells that are cast on oneself. */
export const HELPFUL_SPELLS: readonly Spell[] = [
  {
    name: "cure minor wounds",
    about: "heals 1",
    school: "conjuration",
    levels: { cleric: 0, druid: 0 },
    effect: new Healing("1"),
  },
  cure("light", 1, { bard: 1, cleric: 1, druid: 1, paladin: 1, ranger: 2 }),
  cure("moderate", 2, { bard: 2, cleric: 2, druid: 3, paladin: 3, ranger: 3 }),
  cure("serious", 3, { bard: 3, cleric: 3, druid: 4, paladin: 4, ranger: 4 }),
  cure("critical", 4, { bard: 4, cleric: 4, druid: 5 }),
  {
    name: "heal",
    about: "heals 10 a level up to 150, and most ailments",
    school: "conjuration",
    levels: { cleric: 6, druid: 7 },
    effect: new Healing(tenPerLevel, [WITHERED, CRIPPLED, BLEEDING, DAZZLED, DEAFENED, FATIGUED]),
  },
  {
    name: "resistance",
    about: "+1 on saves",
    school: "abjuration",
    levels: { arcane: 0, bard: 0, cleric: 0, druid: 0, paladin: 1 },
    effect: boons.RESISTANCE,
  },
  {
    name: "mage armour",
    about: "+4 armour, in place of a suit",
    school: "conjuration",
    levels: { arcane: 1 },
    effect: boons.MAGE_ARMOUR,
  },
  {
    name: "shield",
    about: "+4 shield, and stops magic missiles",
    school: "abjuration",
    levels: { arcane: 1 },
    effect: boons.SHIELD,
  },
  {
    name: "bless",
    about: "+1 attack, and +1 against fear",
    school: "enchantment",
    levels: { cleric: 1, paladin: 1 },
    effect: boons.BLESS,
  },
  {
    name: "divine favour",
    about: "+1 to +3 attack and damage",
    school: "evocation",
    levels: { cleric: 1, paladin: 1 },
    effect: boons.DIVINE_FAVOUR,
  },
  {
    name: "shield of faith",
    about: "+2 to +5 deflection to armour class",
    school: "abjuration",
    levels: { cleric: 1 },
    effect: boons.SHIELD_OF_FAITH,
  },
  {
    name: "magic weapon",
    about: "+1 enhancement to weapon 1",
    school: "transmutation",
    levels: { ranger: 1 },
    effect: boons.MAGIC_WEAPON,
  },
  {
    name: "blur",
    about: "1 hit in 5 misses, and no sneak attacks",
    school: "illusion",
    levels: { arcane: 2, bard: 2 },
    effect: boons.BLUR,
    wordsOnly: true,
  },
  {
    name: "bull's strength",
    about: "+4 Strength",
    school: "transmutation",
    levels: { arcane: 2, cleric: 2, druid: 2, paladin: 2 },
    effect: boons.enhancing("bull's strength", "strength"),
  },
  {
    name: "cat's grace",
    about: "+4 Dexterity",
    school: "transmutation",
    levels: { arcane: 2, bard: 2, druid: 2, ranger: 2 },
    effect: boons.enhancing("cat's grace", "dexterity"),
  },
  {
    name: "barkskin",
    about: "+2 to +5 natural armour",
    school: "transmutation",
    levels: { druid: 2, ranger: 2 },
    effect: boons.BARKSKIN,
  },
  {
    name: "haste",
    about: "one more strike, +1 attack and armour class",
    school: "transmutation",
    levels: { arcane: 3, bard: 3 },
    effect: boons.HASTE,
  },
  {
    name: "heroism",
    about: "+2 attack, saves and skills",
    school: "enchantment",
    levels: { arcane: 3, bard: 2 },
    effect: boons.HEROISM,
  },
  {
    name: "stoneskin",
    about: "stops 10 of each blow, up to 10 a level",
    school: "abjuration",
    levels: { arcane: 4, druid: 5 },
    effect: boons.STONESKIN,
  },
  {
    name: "divine power",
    about: "a fighter's base attack, +6 Strength, spare hit points",
    school: "evocation",
    levels: { cleric: 4 },
    effect: boons.DIVINE_POWER,
  },
  {
    name: "greater heroism",
    about: "+4 attack, saves and skills, spare hit points",
    school: "enchantment",
    levels: { arcane: 6, bard: 5 },
    effect: boons.GREATER_HEROISM,
  },
];
