import { BASE_ATTACK } from "../character/profile.js";
import { DAZZLED, DEAFENED, FATIGUED } from "../combat/conditions.js";
import { warding } from "../combat/defence.js";
import { healing, NO_CHANGE } from "../combat/forecast.js";
import type { Scaling, SpellEffect } from "../combat/spell-effect.js";
import { HASTENS } from "../combat/strike.js";
import type { Reservoir } from "../combat/supplies.js";
import { bonus, bonuses } from "../stats/effects.js";
import { Amount, plusLevel, tenPerLevel } from "./amount.js";
import { type Blessing, Boon, HOURS, MINUTES, ROUNDS, stepped, TENS_OF_MINUTES } from "./boon.js";
import { both } from "./delivery.js";
import { BLEEDING, CRIPPLED, WITHERED } from "./drain.js";
import type { Spell } from "./spell.js";

function restoring(dice: Scaling<string>): SpellEffect {
  const amount = new Amount(dice);
  return {
    apply: (caster, _foe, context) => caster.heal(amount.roll(context, caster)),
    forecast: ({ hitPoints, health }, _foe, context) =>
      healing(Math.min(hitPoints - health, amount.mean(context))),
  };
}

const AILMENTS = [WITHERED, CRIPPLED, BLEEDING, DAZZLED, DEAFENED, FATIGUED];
const CLEANSING: SpellEffect = {
  apply: (caster) => AILMENTS.forEach((ailment) => caster.lose(ailment)),
  forecast: () => NO_CHANGE,
};

function cure(wounds: string, dice: number, levels: Spell["levels"]): Spell {
  const about = `heals ${dice}d8, and 1 a level up to ${5 * dice}`;
  const effect = restoring(plusLevel(`${dice}d8`, 5 * dice));
  return { name: `cure ${wounds} wounds`, about, school: "conjuration", levels, effect };
}

const CURES: readonly Spell[] = [
  {
    name: "cure minor wounds",
    about: "heals 1",
    school: "conjuration",
    levels: { cleric: 0, druid: 0 },
    effect: restoring("1"),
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
    effect: both(CLEANSING, restoring(tenPerLevel)),
  },
];

export const HEARTENED = bonuses(1, ["attack", "saves against fear"], "morale");
const STONE: Reservoir = { holds: "stoneskin" };

const BOONS: readonly (Omit<Spell, "effect"> & Blessing)[] = [
  {
    name: "resistance",
    about: "+1 on saves",
    school: "abjuration",
    levels: { arcane: 0, bard: 0, cleric: 0, druid: 0, paladin: 1 },
    rounds: () => 10,
    gives: () => ({ bonuses: [bonus(1, "saves", "resistance")] }),
  },
  {
    name: "mage armour",
    about: "+4 armour, in place of a suit",
    school: "conjuration",
    levels: { arcane: 1 },
    rounds: HOURS,
    gives: () => ({ bonuses: [bonus(4, "armour", "armour")] }),
  },
  {
    name: "shield",
    about: "+4 shield, and stops magic missiles",
    school: "abjuration",
    levels: { arcane: 1 },
    rounds: MINUTES,
    gives: () => ({ bonuses: [bonus(4, "shield", "shield")], traits: ["missile proof"] }),
  },
  {
    name: "bless",
    about: "+1 attack, and +1 against fear",
    school: "enchantment",
    levels: { cleric: 1, paladin: 1 },
    rounds: MINUTES,
    gives: () => ({ bonuses: HEARTENED }),
  },
  {
    name: "divine favour",
    about: "+1 to +3 attack and damage",
    school: "evocation",
    levels: { cleric: 1, paladin: 1 },
    rounds: () => 10,
    gives: (level) => ({ bonuses: bonuses(stepped(level, 3, 1, 3), ["attack", "damage"], "luck") }),
  },
  {
    name: "shield of faith",
    about: "+2 to +5 deflection to armour class",
    school: "abjuration",
    levels: { cleric: 1 },
    rounds: MINUTES,
    gives: (level) => ({
      bonuses: [bonus(2 + stepped(level, 6, 0, 3), "armour class", "deflection")],
    }),
  },
  {
    name: "magic weapon",
    about: "+1 enhancement to weapon 1",
    school: "transmutation",
    levels: { ranger: 1 },
    rounds: MINUTES,
    gives: () => ({ bonuses: [bonus(1, "weapon enhancement", "enhancement")] }),
  },
  {
    name: "blur",
    about: "1 hit in 5 misses, and no sneak attacks",
    school: "illusion",
    levels: { arcane: 2, bard: 2 },
    rounds: MINUTES,
    gives: () => ({ bonuses: [bonus(20, "miss chance", "concealment")] }),
    wordsOnly: true,
  },
  {
    name: "bull's strength",
    about: "+4 Strength",
    school: "transmutation",
    levels: { arcane: 2, cleric: 2, druid: 2, paladin: 2 },
    rounds: MINUTES,
    gives: () => ({ bonuses: [bonus(4, "strength", "enhancement")] }),
  },
  {
    name: "cat's grace",
    about: "+4 Dexterity",
    school: "transmutation",
    levels: { arcane: 2, bard: 2, druid: 2, ranger: 2 },
    rounds: MINUTES,
    gives: () => ({ bonuses: [bonus(4, "dexterity", "enhancement")] }),
  },
  {
    name: "barkskin",
    about: "+2 to +5 natural armour",
    school: "transmutation",
    levels: { druid: 2, ranger: 2 },
    rounds: TENS_OF_MINUTES,
    gives: (level) => ({
      bonuses: [bonus(1 + stepped(level, 3, 1, 4), "natural armour", "enhancement")],
    }),
  },
  {
    name: "haste",
    about: "one more strike, +1 attack and armour class",
    school: "transmutation",
    levels: { arcane: 3, bard: 3 },
    rounds: ROUNDS,
    gives: () => ({ bonuses: bonuses(1, ["attack", "dodge", "reflex"]), hooks: [HASTENS] }),
  },
  {
    name: "heroism",
    about: "+2 attack, saves and skills",
    school: "enchantment",
    levels: { arcane: 3, bard: 2 },
    rounds: TENS_OF_MINUTES,
    gives: () => ({ bonuses: bonuses(2, ["attack", "saves", "skills"], "morale") }),
  },
  {
    name: "stoneskin",
    about: "stops 10 of each blow, up to 10 a level",
    school: "abjuration",
    levels: { arcane: 4, druid: 5 },
    rounds: TENS_OF_MINUTES,
    gives: (level) => ({
      hooks: [warding(() => ({ amount: 10, fuel: STONE }))],
      fuel: STONE,
      onStart: (bearer) => bearer.restock(STONE, Math.min(150, 10 * level)),
    }),
  },
  {
    name: "divine power",
    about: "a fighter's base attack, +6 Strength, spare hit points",
    school: "evocation",
    levels: { cleric: 4 },
    rounds: ROUNDS,
    gives: () => ({
      bonuses: [bonus(6, "strength", "enhancement")],
      hooks: [BASE_ATTACK.on(({ level }) => level)],
    }),
    spare: (level) => `${level}`,
  },
  {
    name: "greater heroism",
    about: "+4 attack, saves and skills, spare hit points",
    school: "enchantment",
    levels: { arcane: 6, bard: 5 },
    rounds: MINUTES,
    gives: () => ({
      bonuses: bonuses(4, ["attack", "saves", "skills"], "morale"),
      traits: ["fearless"],
    }),
    spare: (level) => `${Math.min(level, 20)}`,
  },
];

/** The spells that are cast on oneself. */
export const HELPFUL_SPELLS: readonly Spell[] = [
  ...CURES,
  ...BOONS.map((spell) => ({ ...spell, effect: new Boon(spell) })),
];
