import { type ArenaProfile, perProfile } from "../character/profile.js";
import { type Handler, Hook } from "../stats/hook.js";
import type { Supply } from "./supplies.js";

/** Takes some damage off each blow. Of several wards, only the best counts. */
export interface Ward {
  readonly amount: number;
  /** What it draws on for each point that it stops. */
  readonly fuel?: Supply;
  readonly yieldsToMagic?: true;
}

/** A profile's armour class, in the parts that different attacks meet. */
interface Defence {
  /** What every attack has to beat. */
  readonly base: number;
  /** Armour, shield and hide, which a touch passes. */
  readonly shell: number;
  /** Dexterity and dodging, which are lost when off guard. */
  readonly agility: number;
  readonly againstMelee: number;
  readonly againstRanged: number;
  /** In percent. */
  readonly missChance: number;
  readonly wards: readonly Ward[];
}

export const DEFENCE = new Hook<ArenaProfile, Defence>();

export function warding(wardOf: (bearer: ArenaProfile) => Ward): Handler {
  return DEFENCE.on((bearer, usual) => ({ ...usual, wards: [...usual.wards, wardOf(bearer)] }));
}

export const defenceOf = perProfile((profile) =>
  profile.adjusted(DEFENCE, profile, plainDefence(profile)),
);

const plainDefence = (profile: ArenaProfile): Defence => ({
  base: baseOf(profile),
  shell: armourOf(profile) + shieldOf(profile) + hideOf(profile),
  agility: Math.max(0, dexterityOf(profile)) + profile.bonus("dodge"),
  againstMelee: profile.bonus("armour class against melee"),
  againstRanged: profile.bonus("armour class against ranged"),
  missChance: profile.bonus("miss chance"),
  wards: [],
});

export function armourClassOf(profile: ArenaProfile): number {
  const { base, shell, agility } = defenceOf(profile);
  return base + shell + agility;
}

/** Whether a whip can do no harm. */
export function isLashProof(profile: ArenaProfile): boolean {
  return armourOf(profile) >= 1 || hideOf(profile) >= 3;
}

function baseOf(profile: ArenaProfile): number {
  const clumsiness = Math.min(0, dexterityOf(profile));
  return 10 + profile.size + clumsiness + profile.bonus("armour class");
}

function dexterityOf(profile: ArenaProfile): number {
  const { pieces } = profile.kit;
  return Math.min(profile.modifier("dexterity"), ...pieces.map((piece) => piece.maxDexterity));
}

function armourOf(profile: ArenaProfile): number {
  return Math.max(profile.kit.armour?.bonus ?? 0, profile.bonus("armour"));
}

function shieldOf(profile: ArenaProfile): number {
  const carried = profile.has("shield lowered") ? undefined : profile.kit.shield;
  return Math.max(carried?.bonus ?? 0, profile.bonus("shield"));
}

function hideOf(profile: ArenaProfile): number {
  return (profile.form?.naturalArmour ?? 0) + profile.bonus("natural armour");
}
