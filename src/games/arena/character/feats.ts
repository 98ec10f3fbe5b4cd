import { lookUp } from "../collections/look-up.js";
import { SCHOOLS } from "../magic/spell.js";
import { WEAPON_KINDS, type Weapon } from "../store/weapons.js";
import type { Scores } from "./abilities.js";
import { bonus, type Effect } from "./effects.js";

export interface Needs {
  readonly scores?: Partial<Scores>;
  readonly baseAttack?: number;
  readonly fighterLevel?: number;
  readonly feats?: readonly string[];
  readonly weapon?: Weapon;
}

export interface Feat extends Effect {
  readonly about: string;
  /** The name that it shares with the same feat for other weapons or schools. */
  readonly family?: string;
  /** The class that may also take it as a bonus feat. */
  readonly bonusFor?: "fighter" | "wizard";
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
    traits: ["power attack"],
  },
  {
    name: "combat expertise",
    about: "trade melee attack for armour class",
    needs: { scores: { intelligence: 13 } },
    traits: ["combat expertise"],
  },
  {
    name: "improved feint",
    about: "feint and strike in one turn",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    traits: ["improved feint"],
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
    traits: ["finesse"],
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
    traits: ["rapid shot"],
  },
  {
    name: "stunning fist",
    about: "an unarmed blow that may stun",
    needs: { scores: { dexterity: 13, wisdom: 13 }, baseAttack: 8 },
    traits: ["stunning fist"],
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
  readonly gives: (subject: string) => Omit<Effect, "name">;
}

const focus = (kind: string): Omit<Effect, "name"> => ({
  bonuses: [bonus(1, `attack with ${kind}`)],
});
const force = (kind: string): Omit<Effect, "name"> => ({
  bonuses: [bonus(2, `damage with ${kind}`)],
});
const potency = (school: string): Omit<Effect, "name"> => ({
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
    gives: force,
  },
  {
    family: "greater weapon specialisation",
    about: "another +2 damage",
    after: ["greater weapon focus", "weapon specialisation"],
    needs: { fighterLevel: 12 },
    gives: force,
  },
  {
    family: "improved critical",
    about: "threatens a critical hit twice as often",
    needs: { baseAttack: 8 },
    gives: (kind) => ({ traits: [`improved critical with ${kind}`] }),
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

function member(of: Family, subject: string, weapon?: Weapon): Feat {
  const { family, about, after = [], gives } = of;
  const needs = { ...of.needs, weapon, feats: after.map((earlier) => featName(earlier, subject)) };
  return { name: featName(family, subject), family, about, needs, ...gives(subject) };
}

const WEAPON_FEATS = WEAPON_FAMILIES.flatMap((of) =>
  WEAPON_KINDS.map((weapon) => member(of, weapon.kind, weapon)),
);
const SCHOOL_FEATS = SCHOOL_FAMILIES.flatMap((of) => SCHOOLS.map((school) => member(of, school)));

export const FEATS: readonly Feat[] = [
  ...[...MARTIAL, ...WEAPON_FEATS].map((feat): Feat => ({ ...feat, bonusFor: "fighter" })),
  ...[...MAGICAL, ...SCHOOL_FEATS].map((feat): Feat => ({ ...feat, bonusFor: "wizard" })),
  ...GENERAL,
];

export const featNamed = lookUp("feat", FEATS);
