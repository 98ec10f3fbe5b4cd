import { counted } from "../../../text/words.js";
import { type CharacterSheet, milestones, type Style } from "../character/character.js";
import { lookUp } from "../collections/look-up.js";
import type { Metamagic } from "../combat/events.js";
import { keener, STRIKE } from "../combat/strike.js";
import { WEAPON_KINDS, type WeaponType } from "../gear/weapons.js";
import { METAMAGIC_FEATS } from "../magic/spell-powers.js";
import { SCHOOLS } from "../magic/spell.js";
import { bonus, type StatEffect } from "../stats/effects.js";
import type { Feat, Needs } from "./feature.js";
import { MARTIAL_FEATS, ROGUE_ABILITIES, TACTICAL_FEATS } from "./fighting-feats.js";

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

const focus: Family["gives"] = (kind) => ({ bonuses: [bonus(1, `attack with ${kind}`)] });
const might: Family["gives"] = (kind) => ({ bonuses: [bonus(2, `damage with ${kind}`)] });
const potency: Family["gives"] = (school) => ({ bonuses: [bonus(1, `difficulty of ${school}`)] });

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
    gives: (kind) => ({
      hooks: [STRIKE.on((_by, strike) => (strike.weapon.kind === kind ? keener(strike) : strike))],
    }),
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

/** In the order of the menus. Edition 1 has those up to iron will, so a new feat goes last. */
export const FEATS: readonly Feat[] = [
  ...ofKind("martial", [...MARTIAL_FEATS, ...WEAPON_FEATS]),
  ...ofKind("magical", [...MAGICAL, ...SCHOOL_FEATS]),
  ...GENERAL,
  ...ofKind("martial", TACTICAL_FEATS),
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
