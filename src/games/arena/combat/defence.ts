import { perProfile } from "../character/per-profile.js";
import type { Profile } from "../character/profile.js";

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
  readonly reduction: number;
  readonly stoneskin: number;
}

export const defenceOf = perProfile((profile): Defence => ({
  base: baseOf(profile),
  shell: armourOf(profile) + shieldOf(profile) + hideOf(profile),
  agility: Math.max(0, dexterityOf(profile)) + profile.bonus("dodge"),
  againstMelee: profile.bonus("armour class against melee"),
  againstRanged: profile.bonus("armour class against ranged"),
  missChance: profile.bonus("miss chance"),
  reduction: profile.bonus("damage reduction"),
  stoneskin: profile.bonus("stoneskin"),
}));

export function armourClassOf(profile: Profile): number {
  const { base, shell, agility } = defenceOf(profile);
  return base + shell + agility;
}

/** Whether a whip can do no harm. */
export function isLashProof(profile: Profile): boolean {
  return armourOf(profile) >= 1 || hideOf(profile) >= 3;
}

function baseOf(profile: Profile): number {
  const clumsiness = Math.min(0, dexterityOf(profile));
  return 10 + profile.size + clumsiness + poiseOf(profile) + profile.bonus("armour class");
}

function dexterityOf(profile: Profile): number {
  return Math.min(profile.modifier("dexterity"), profile.kit.maxDexterity);
}

function poiseOf(profile: Profile): number {
  const levels = profile.bonus("monk levels");
  return levels > 0 && profile.kit.isBare() ? profile.gift("wisdom") + Math.floor(levels / 5) : 0;
}

function armourOf(profile: Profile): number {
  return Math.max(profile.kit.armour?.bonus ?? 0, profile.bonus("armour"));
}

function shieldOf(profile: Profile): number {
  const carried = profile.has("shield lowered") ? undefined : profile.kit.shield;
  return Math.max(carried?.bonus ?? 0, profile.bonus("shield"));
}

function hideOf(profile: Profile): number {
  return (profile.form?.naturalArmour ?? 0) + profile.bonus("natural armour");
}
