import { milestones } from "../character/character.js";
import { DAZED, DAZZLED, DEAFENED, LAUGHING, STUNNED } from "../combat/conditions.js";
import type { Scaling, SpellEffect } from "../combat/spell-effect.js";
import { diePerLevel, plusLevel, tenPerLevel } from "./amount.js";
import { Corrosion, curse, fickleCurse, HOLDING } from "./curse.js";
import { DEATH, Maiming, Missiles, SpellDamage } from "./damage.js";
import { both, provided, Touch, volley } from "./delivery.js";
import { Drain } from "./drain.js";
import { halved, reflexHalves, Saving, willHalves } from "./saving.js";
import type { Spell } from "./spell.js";
import { Recurring } from "./timing.js";

const ray = (dice: Scaling<string>): SpellEffect => new Touch("ranged", new SpellDamage(dice));
const blast = (dice: Scaling<string>): SpellEffect => reflexHalves(new SpellDamage(dice));
const deathOr = (dice: Scaling<string>): SpellEffect =>
  new Saving("fortitude", DEATH, new SpellDamage(dice));

function missiles(level: number): string {
  const count = milestones(level, [1, 3, 5, 7, 9]);
  return `${count}d4+${count}`;
}

const ENFEEBLE = new Drain({
  name: "enfeebled",
  abilities: ["strength"],
  dice: (level) => `1d6+${Math.min(5, Math.floor(level / 2))}`,
  rounds: (level) => 10 * level,
  combine: Math.max,
});

const DIN = new SpellDamage("5d6");

const RESISTIBLE: readonly Spell[] = [
  {
    name: "ray of frost",
    about: "a ray for 1d3",
    school: "evocation",
    levels: { arcane: 0 },
    effect: ray("1d3"),
  },
  {
    name: "daze",
    about: "a foe of level 4 or less loses a turn; Will negates",
    school: "enchantment",
    levels: { arcane: 0, bard: 0 },
    effect: provided(({ character }) => character.level <= 4, new Saving("will", curse(DAZED, 1))),
  },
  {
    name: "flare",
    about: "the foe attacks at -1; Fortitude negates",
    school: "evocation",
    levels: { arcane: 0, bard: 0, druid: 0 },
    effect: new Saving("fortitude", curse(DAZZLED, 10)),
    wordsOnly: true,
  },
  {
    name: "magic missile",
    about: "1 to 5 missiles of 1d4+1 that never miss",
    school: "evocation",
    levels: { arcane: 1 },
    effect: provided((foe) => !foe.has("missile proof"), new Missiles(missiles)),
  },
  {
    name: "burning hands",
    about: "1d4 a level up to 5d4; Reflex halves",
    school: "evocation",
    levels: { arcane: 1 },
    effect: blast(diePerLevel(4, 5)),
  },
  {
    name: "shocking grasp",
    about: "a touch for 1d6 a level up to 5d6",
    school: "evocation",
    levels: { arcane: 1 },
    effect: new Touch("melee", new SpellDamage(diePerLevel(6, 5)), { bonusAgainstMetal: 3 }),
  },
  {
    name: "ray of enfeeblement",
    about: "a ray that saps 1d6 Strength or more",
    school: "necromancy",
    levels: { arcane: 1 },
    effect: new Touch("ranged", ENFEEBLE),
  },
  {
    name: "inflict light wounds",
    about: "a touch for 1d8, and 1 a level up to 5; Will halves",
    school: "necromancy",
    levels: { cleric: 1 },
    effect: new Touch("melee", willHalves(new SpellDamage(plusLevel("1d8", 5)))),
  },
  {
    name: "produce flame",
    about: "a flame a level, each thrown for 1d6+1 to 1d6+5",
    school: "evocation",
    levels: { druid: 1 },
    effect: new Recurring(ray(plusLevel("1d6", 5)), (level) => level),
  },
  {
    name: "hideous laughter",
    about: "the foe falls and loses a turn a level; Will negates",
    school: "enchantment",
    levels: { arcane: 2, bard: 1 },
    effect: new Saving(
      "will",
      curse(LAUGHING, (level) => level),
    ),
  },
  {
    name: "scorching ray",
    about: "1 to 3 rays of 4d6",
    school: "evocation",
    levels: { arcane: 2 },
    effect: volley((level) => milestones(level, [1, 7, 11]), ray("4d6")),
  },
  {
    name: "sound burst",
    about: "1d8, and stuns; Fortitude negates the stun",
    school: "evocation",
    levels: { bard: 2, cleric: 2 },
    effect: both(new SpellDamage("1d8"), new Saving("fortitude", curse(STUNNED, 1))),
  },
  {
    name: "hold person",
    about: "paralyses until a Will save is passed",
    school: "enchantment",
    levels: { arcane: 3, bard: 2, cleric: 2 },
    effect: provided((foe) => !foe.has("not humanoid"), new Saving("will", HOLDING)),
  },
  {
    name: "fireball",
    about: "1d6 a level up to 10d6; Reflex halves",
    school: "evocation",
    levels: { arcane: 3 },
    effect: blast(diePerLevel(6, 10)),
  },
  {
    name: "searing light",
    about: "a ray for 1d8 every 2 levels up to 5d8",
    school: "evocation",
    levels: { cleric: 3 },
    effect: ray((level) => `${milestones(level, [1, 4, 6, 8, 10])}d8`),
  },
  {
    name: "call lightning",
    about: "a bolt a level up to 10, each 3d6; Reflex halves",
    school: "evocation",
    levels: { druid: 3 },
    effect: new Recurring(blast("3d6"), (level) => Math.min(level, 10)),
    slow: true,
  },
  {
    name: "shout",
    about: "5d6, and deafens; Fortitude halves",
    school: "evocation",
    levels: { arcane: 4, bard: 4 },
    effect: new Saving("fortitude", both(DIN, fickleCurse(DEAFENED, "2d6")), halved(DIN)),
    wordsOnly: true,
  },
  {
    name: "flame strike",
    about: "1d6 a level up to 15d6; Reflex halves",
    school: "evocation",
    levels: { cleric: 5, druid: 4 },
    effect: blast(diePerLevel(6, 15)),
  },
  {
    name: "cone of cold",
    about: "1d6 a level up to 15d6; Reflex halves",
    school: "evocation",
    levels: { arcane: 5 },
    effect: blast(diePerLevel(6, 15)),
  },
  {
    name: "slay living",
    about: "a touch that kills; Fortitude leaves 3d6 and 1 a level",
    school: "necromancy",
    levels: { cleric: 5 },
    effect: new Touch("melee", deathOr(plusLevel("3d6", Infinity))),
  },
  {
    name: "disintegrate",
    about: "a ray for 2d6 a level; Fortitude leaves 5d6",
    school: "transmutation",
    levels: { arcane: 6 },
    effect: new Touch(
      "ranged",
      new Saving("fortitude", new SpellDamage((level) => `${2 * level}d6`), new SpellDamage("5d6")),
    ),
  },
  {
    name: "harm",
    about: "a touch for 10 a level up to 150, never the last; Will halves",
    school: "necromancy",
    levels: { cleric: 6 },
    effect: new Touch("melee", willHalves(new Maiming(tenPerLevel))),
  },
  {
    name: "finger of death",
    about: "kills; Fortitude leaves 3d6 and 1 a level",
    school: "necromancy",
    levels: { arcane: 7, druid: 8 },
    effect: deathOr(plusLevel("3d6", 25)),
  },
  {
    name: "fire storm",
    about: "1d6 a level; Reflex halves",
    school: "evocation",
    levels: { cleric: 8, druid: 7 },
    effect: blast(diePerLevel(6, 20)),
    slow: true,
  },
  {
    name: "polar ray",
    about: "a ray for 1d6 a level",
    school: "evocation",
    levels: { arcane: 8 },
    effect: ray(diePerLevel(6, 25)),
  },
  {
    name: "meteor swarm",
    about: "4 spheres of 8d6, and 6d6 even from a miss",
    school: "evocation",
    levels: { arcane: 9 },
    effect: volley(4, new Touch("ranged", new SpellDamage("8d6"), { ifMissed: blast("6d6") })),
  },
  {
    name: "power word kill",
    about: "kills a foe at 100 hit points or fewer",
    school: "enchantment",
    levels: { arcane: 9 },
    effect: provided(({ health }) => health <= 100, DEATH),
    wordsOnly: true,
  },
  {
    name: "implosion",
    about: "kills; Fortitude negates",
    school: "evocation",
    levels: { cleric: 9 },
    effect: new Saving("fortitude", DEATH),
  },
];

/** The spells that are cast at the foe. */
export const BATTLE_SPELLS: readonly Spell[] = [
  ...RESISTIBLE.map((spell): Spell => ({ ...spell, resistible: true })),
  {
    name: "acid arrow",
    about: "a ray for 2d4, and again for a round every 3 levels",
    school: "conjuration",
    levels: { arcane: 2 },
    effect: new Touch("ranged", new Corrosion("2d4", (level) => Math.floor(level / 3))),
  },
];
