import { counted } from "../../../text/words.js";
import { type CharacterSheet, milestones, type Style } from "../character/character.js";
import { lookUp } from "../collections/look-up.js";
import { MISS_CHANCE } from "../combat/attack-roll.js";
import type { Metamagic } from "../combat/events.js";
import { WEAPON_KINDS, type WeaponType } from "../gear/weapons.js";
import { METAMAGIC_FEATS } from "../magic/spell-powers.js";
import { SCHOOLS } from "../magic/spell.js";
import type { Scores } from "../stats/abilities.js";
import { bonus, type StatEffect } from "../stats/effects.js";
import {
  ARMED_FISTS,
  COMBAT_EXPERTISE,
  COMBAT_REFLEXES,
  CRIPPLING_STRIKE,
  DEFENSIVE_ROLL,
  DEFLECT_ARROWS,
  FINESSE,
  keenWith,
  POWER_ATTACK,
  RAPID_RELOAD,
  RAPID_SHOT,
  SLIPPERY_MIND,
  STUNNING_FIST,
  TWO_WEAPON_DEFENCE,
} from "./feat-hooks.js";
import { FEINT_TIME } from "./manoeuvres.js";
import { DISARM_MASTERY, TRIP_MASTERY } from "./trip-and-disarm.js";

export interface Needs {
  readonly scores?: Partial<Scores>;
  readonly baseAttack?: number;
  readonly fighterLevel?: number;
  readonly rogueLevel?: number;
  readonly feats?: readonly string[];
  readonly weapon?: WeaponType;
}

export interface Feat extends StatEffect {
  readonly about: string;
  /** The name that it shares with the same feat for other weapons or schools. */
  readonly family?: string;
  /** Which classes may take it as a bonus feat follows from this. */
  readonly kind?: "martial" | "magical" | "metamagic" | "rogue ability";
  readonly needs?: Needs;
  readonly repeatable?: true;
}

const GENERAL: readonly Feat[] = [
  {
    name: "toughness",
    about: "3 more hit points",
    bonuses: [bonus(3, "hit points")],
    repeatable: true,
  },
  { name: "great fortitude", about: "+2 on Fortitude saves", bonuses: [bonus(2, "fortitude")] },
  { name: "lightning reflexes", about: "+2 on Reflex saves", bonuses: [bonus(2, "reflex")] },
  { name: "iron will", about: "+2 on Will saves", bonuses: [bonus(2, "will")] },
];

const MARTIAL: readonly Feat[] = [
  {
    name: "power attack",
    about: "trade melee attack for damage",
    needs: { scores: { strength: 13 } },
    hooks: [POWER_ATTACK],
  },
  {
    name: "combat expertise",
    about: "trade melee attack for armour class",
    needs: { scores: { intelligence: 13 } },
    hooks: [COMBAT_EXPERTISE],
  },
  {
    name: "improved feint",
    about: "feint and strike in one turn",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [FEINT_TIME.on(() => "move")],
  },
  {
    name: "dodge",
    about: "+1 armour class",
    needs: { scores: { dexterity: 13 } },
    bonuses: [bonus(1, "dodge")],
  },
  { name: "improved initiative", about: "+4 initiative", bonuses: [bonus(4, "initiative")] },
  {
    name: "weapon finesse",
    about: "aim light weapons with Dexterity",
    needs: { baseAttack: 1 },
    hooks: [FINESSE],
  },
  {
    name: "two-weapon fighting",
    about: "smaller penalties with two weapons",
    needs: { scores: { dexterity: 15 } },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "improved two-weapon fighting",
    about: "a second off-hand attack",
    needs: { scores: { dexterity: 17 }, baseAttack: 6, feats: ["two-weapon fighting"] },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "greater two-weapon fighting",
    about: "a third off-hand attack",
    needs: { scores: { dexterity: 19 }, baseAttack: 11, feats: ["improved two-weapon fighting"] },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "point blank shot",
    about: "+1 ranged attack and damage",
    bonuses: [bonus(1, "ranged attack"), bonus(1, "ranged damage")],
  },
  {
    name: "rapid shot",
    about: "one more shot, with all of them at -2",
    needs: { scores: { dexterity: 13 }, feats: ["point blank shot"] },
    hooks: [RAPID_SHOT],
  },
  {
    name: "stunning fist",
    about: "an unarmed blow that may stun",
    needs: { scores: { dexterity: 13, wisdom: 13 }, baseAttack: 8 },
    hooks: [STUNNING_FIST],
  },
];

const TACTICAL: readonly Feat[] = [
  {
    name: "combat reflexes",
    about: "takes an opening for each point of Dexterity bonus, even when flat-footed",
    hooks: [COMBAT_REFLEXES],
  },
  {
    name: "blind-fight",
    about: "a blur spoils far fewer melee hits",
    // The miss chance is rolled again, so it has to come up twice.
    hooks: [MISS_CHANCE.on(({ ranged }, chance) => (ranged ? chance : chance ** 2 / 100))],
  },
  {
    name: "improved trip",
    about: "+4 to trip, with no opening given, and a free strike at a foe who falls",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [TRIP_MASTERY.on(() => true)],
  },
  {
    name: "improved disarm",
    about: "+4 to disarm, with no opening given and no risk to your own weapon",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [DISARM_MASTERY.on(() => true)],
  },
  {
    name: "improved unarmed strike",
    about: "fists give no opening, and can take one",
    hooks: [ARMED_FISTS],
  },
  {
    name: "deflect arrows",
    about: "with an empty hand, turns aside one shot a round",
    needs: { scores: { dexterity: 13 }, feats: ["improved unarmed strike"] },
    hooks: [DEFLECT_ARROWS],
  },
  {
    name: "two-weapon defence",
    about: "+1 shield with two weapons, or +2 on the defensive",
    needs: { scores: { dexterity: 15 }, feats: ["two-weapon fighting"] },
    hooks: [TWO_WEAPON_DEFENCE],
  },
  {
    name: "rapid reload",
    about: "loads a light crossbow at once, and a heavy one as a move",
    hooks: [RAPID_RELOAD],
  },
];

function metamagic(kind: Metamagic, extraLevels: number, gives: string): Feat {
  const about = `a spell in a slot ${counted(extraLevels, "level")} higher ${gives}`;
  const hooks = [METAMAGIC_FEATS.on((_caster, others) => [...others, { kind, extraLevels }])];
  return { name: `${kind === "silence" ? "silent" : kind} spell`, about, kind: "metamagic", hooks };
}

const METAMAGIC: readonly Feat[] = [
  metamagic("empower", 2, "rolls half as much again"),
  metamagic("maximise", 3, "rolls its highest"),
  metamagic("quicken", 4, "takes a free action, if it is prepared"),
  metamagic("still", 1, "needs no gestures, so armour and full hands do not matter"),
  metamagic("silence", 1, "needs no words, so deafness cannot spoil it"),
];

const ROGUE_ABILITIES = [
  { name: "crippling strike", about: "a sneak attack saps 2 Strength", hooks: [CRIPPLING_STRIKE] },
  {
    name: "defensive roll",
    about: "once a bout, a Reflex save may halve a blow that would fell you",
    hooks: DEFENSIVE_ROLL,
  },
  {
    name: "slippery mind",
    about: "a second save against an enchantment, a round later",
    hooks: [SLIPPERY_MIND],
  },
];

const MAGICAL: readonly Feat[] = [
  {
    name: "combat casting",
    about: "+4 to cast defensively",
    bonuses: [bonus(4, "defensive casting")],
  },
  {
    name: "spell penetration",
    about: "+2 against spell resistance",
    bonuses: [bonus(2, "spell penetration")],
  },
];

/** A feat that is taken for one weapon or school at a time. */
interface Family {
  readonly family: string;
  readonly about: string;
  /** The families in which the same subject must be known first. */
  readonly after?: readonly string[];
  readonly needs?: Needs;
  readonly gives: (subject: string) => Omit<StatEffect, "name">;
}

const focus = (kind: string): Omit<StatEffect, "name"> => ({
  bonuses: [bonus(1, `attack with ${kind}`)],
});
const might = (kind: string): Omit<StatEffect, "name"> => ({
  bonuses: [bonus(2, `damage with ${kind}`)],
});
const potency = (school: string): Omit<StatEffect, "name"> => ({
  bonuses: [bonus(1, `difficulty of ${school}`)],
});

const WEAPON_FAMILIES: readonly Family[] = [
  { family: "weapon focus", about: "+1 attack", needs: { baseAttack: 1 }, gives: focus },
  {
    family: "greater weapon focus",
    about: "another +1 attack",
    after: ["weapon focus"],
    needs: { fighterLevel: 8 },
    gives: focus,
  },
  {
    family: "weapon specialisation",
    about: "+2 damage",
    after: ["weapon focus"],
    needs: { fighterLevel: 4 },
    gives: might,
  },
  {
    family: "greater weapon specialisation",
    about: "another +2 damage",
    after: ["greater weapon focus", "weapon specialisation"],
    needs: { fighterLevel: 12 },
    gives: might,
  },
  {
    family: "improved critical",
    about: "threatens a critical hit twice as often",
    needs: { baseAttack: 8 },
    gives: (kind) => ({ hooks: [keenWith(kind)] }),
  },
];

const SCHOOL_FAMILIES: readonly Family[] = [
  { family: "spell focus", about: "saves are 1 harder", gives: potency },
  {
    family: "greater spell focus",
    about: "saves are another 1 harder",
    after: ["spell focus"],
    gives: potency,
  },
];

export function featName(family: string, subject: string): string {
  return `${family} (${subject})`;
}

function member(of: Family, subject: string, weapon?: WeaponType): Feat {
  const { family, about, after = [], gives } = of;
  const needs = { ...of.needs, weapon, feats: after.map((earlier) => featName(earlier, subject)) };
  return { name: featName(family, subject), family, about, needs, ...gives(subject) };
}

const WEAPON_FEATS = WEAPON_FAMILIES.flatMap((of) =>
  WEAPON_KINDS.map((weapon) => member(of, weapon.kind, weapon)),
);
const SCHOOL_FEATS = SCHOOL_FAMILIES.flatMap((of) => SCHOOLS.map((school) => member(of, school)));

const ofKind = (kind: Feat["kind"], feats: readonly Feat[]): Feat[] =>
  feats.map((feat) => ({ ...feat, kind }));

/** In the order of the menus, so a feat that is added goes last. */
export const FEATS: readonly Feat[] = [
  ...ofKind("martial", [...MARTIAL, ...WEAPON_FEATS]),
  ...ofKind("magical", [...MAGICAL, ...SCHOOL_FEATS]),
  ...GENERAL,
  ...ofKind("martial", TACTICAL),
  ...METAMAGIC,
  ...ofKind(
    "rogue ability",
    ROGUE_ABILITIES.map((ability) => ({ ...ability, needs: { rogueLevel: 13 } })),
  ),
];

export const featNamed = lookUp("feat", FEATS);

const STYLE_FEATS: Readonly<Record<Style, readonly string[]>> = {
  "two weapons": [
    "two-weapon fighting",
    "improved two-weapon fighting",
    "greater two-weapon fighting",
  ],
  archery: ["rapid shot"],
};

/** The feats that a class gives outright. A ranger's work only in light armour or none. */
export function grantedFeats(character: CharacterSheet, lightlyArmoured = true): readonly string[] {
  if (character.class === "monk") return ["stunning fist", "improved unarmed strike"];
  if (!character.style || !lightlyArmoured) return [];
  const feats = STYLE_FEATS[character.style];
  return feats.slice(0, milestones(character.level, [2, 6, 11]));
}
