import type { CharacterSheet } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import type { RaceName } from "../character/races.js";
import type { AbilityId } from "../stats/abilities.js";
import type { Skill } from "../stats/skills.js";

/** A sound way to build one class. It makes challengers, and a person's default answers. */
interface Playbook {
  readonly race: RaceName;
  /** From the best score to the worst. */
  readonly abilities: readonly AbilityId[];
  readonly weapon: string;
  /** Best first. A weapon feat is for the weapon in use. */
  readonly feats: readonly string[];
  readonly skills: readonly Skill[];
}

const BRAWN: readonly AbilityId[] = [
  "strength",
  "constitution",
  "dexterity",
  "wisdom",
  "intelligence",
  "charisma",
];
const FAITH: readonly AbilityId[] = [
  "wisdom",
  "constitution",
  "strength",
  "dexterity",
  "intelligence",
  "charisma",
];

const WARRIOR = ["weapon focus", "power attack", "improved critical", "improved initiative"];
const PRIEST = ["combat casting", "improved initiative", "spell focus (evocation)", "weapon focus"];
const MAGE = [
  "toughness",
  "improved initiative",
  "combat casting",
  "spell focus (evocation)",
  "spell penetration",
  "spell focus (necromancy)",
  "greater spell focus (necromancy)",
  "greater spell focus (evocation)",
];

export const PLAYBOOKS: Readonly<Record<ClassName, Playbook>> = {
  barbarian: {
    race: "half-orc",
    abilities: BRAWN,
    weapon: "greataxe",
    feats: WARRIOR,
    skills: ["intimidate", "tumble", "sense motive"],
  },
  bard: {
    race: "human",
    abilities: ["charisma", "strength", "constitution", "dexterity", "wisdom", "intelligence"],
    weapon: "longsword",
    feats: [
      "toughness",
      "spell focus (enchantment)",
      "combat casting",
      "weapon focus",
      "greater spell focus (enchantment)",
      "improved initiative",
    ],
    skills: ["concentration", "perform", "tumble", "use magic device"],
  },
  cleric: {
    race: "dwarf",
    abilities: FAITH,
    weapon: "morningstar",
    feats: PRIEST,
    skills: ["concentration"],
  },
  druid: {
    race: "dwarf",
    abilities: FAITH,
    weapon: "scimitar",
    feats: PRIEST,
    skills: ["concentration"],
  },
  fighter: {
    race: "dwarf",
    abilities: BRAWN,
    weapon: "greatsword",
    feats: [
      "weapon specialisation",
      "greater weapon focus",
      "greater weapon specialisation",
      ...WARRIOR,
      "dodge",
      "combat expertise",
    ],
    skills: ["intimidate", "tumble", "sense motive"],
  },
  monk: {
    race: "half-orc",
    abilities: ["strength", "wisdom", "dexterity", "constitution", "intelligence", "charisma"],
    weapon: "unarmed strike",
    feats: ["dodge", ...WARRIOR],
    skills: ["tumble", "sense motive"],
  },
  paladin: {
    race: "human",
    abilities: ["strength", "constitution", "charisma", "wisdom", "dexterity", "intelligence"],
    weapon: "greatsword",
    feats: WARRIOR,
    skills: ["concentration", "sense motive"],
  },
  ranger: {
    race: "human",
    abilities: ["strength", "dexterity", "constitution", "wisdom", "intelligence", "charisma"],
    weapon: "longsword",
    feats: WARRIOR,
    skills: ["concentration", "tumble", "sense motive"],
  },
  rogue: {
    race: "human",
    abilities: ["dexterity", "constitution", "strength", "intelligence", "charisma", "wisdom"],
    weapon: "rapier",
    feats: [
      "weapon finesse",
      "improved feint",
      "improved initiative",
      "combat expertise",
      "weapon focus",
      "dodge",
    ],
    skills: ["bluff", "tumble", "use magic device", "sense motive"],
  },
  sorcerer: {
    race: "gnome",
    abilities: ["charisma", "constitution", "dexterity", "strength", "wisdom", "intelligence"],
    weapon: "javelin",
    feats: MAGE,
    skills: ["concentration"],
  },
  wizard: {
    race: "elf",
    abilities: ["intelligence", "constitution", "dexterity", "strength", "wisdom", "charisma"],
    weapon: "quarterstaff",
    feats: MAGE,
    skills: ["concentration", "tumble"],
  },
};

export function playbookFeats({ class: name }: CharacterSheet): string[] {
  return [...PLAYBOOKS[name].feats, ...STAPLE_FEATS];
}

/** For when a playbook has run out. */
const STAPLE_FEATS = ["great fortitude", "iron will", "dodge", "lightning reflexes", "toughness"];
