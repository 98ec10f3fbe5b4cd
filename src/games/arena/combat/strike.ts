import { D20 } from "../../../engine/dice/d20.js";
import { total } from "../../../engine/total.js";
import { canWear, canWield } from "../character/proficiency.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Arm } from "../gear/kit.js";
import type { WeaponType } from "../gear/weapons.js";
import { formula, type Formula } from "../stats/formula.js";
import { Hook } from "../stats/hook.js";
import type { Aim } from "./attack-roll.js";
import type { DuellistView } from "./duellist.js";
import type { CastContext, SpellEffect } from "./spell-effect.js";

/** How a strike has landed. */
export interface Hit {
  /** How often the damage counts: 0 if the hit is turned aside, more than 1 if it is critical. */
  readonly times: number;
  readonly sneakDice: number;
}

/** What else a hit does. */
export interface HitRider {
  readonly effect: SpellEffect;
  readonly context: CastContext;
}

/** Gives nothing for a hit that does not bring it. */
export type RiderSource = (hit: Hit, target: DuellistView, damage: number) => HitRider | undefined;

/** One swing or shot, with everything added up that does not depend on its target. */
export interface Strike extends Aim {
  readonly weapon: WeaponType;
  readonly dice: Formula;
  readonly damage: number;
  readonly riders: readonly RiderSource[];
  /** Loading takes a move if it is quick, and a whole turn if it is slow. */
  readonly reload: "none" | "quick" | "slow";
  /** A full attack has one more of it. */
  readonly isHasted: boolean;
  readonly isMagic: boolean;
  /** False for bare hands without training. */
  readonly isArmed: boolean;
  readonly provokes: boolean;
}

export type Hold = "main hand" | "off hand" | "both hands";

/** One weapon in one fighter's hands. */
export interface Wielding {
  readonly profile: ArenaProfile;
  readonly arm: Arm;
  readonly hold: Hold;
}

export const STRIKE = new Hook<Wielding, Strike>();

const LEVERAGE: Readonly<Record<Hold, number>> = {
  "main hand": 1,
  "off hand": 0.5,
  "both hands": 1.5,
};
const UNTRAINED = -4;

/** The weapon's own figures, and then what feats, features and magic make of them. */
export function strikeOf(wielding: Wielding): Strike {
  const { profile, arm } = wielding;
  const enchanted = STRIKE.run(arm.hooks ?? [], wielding, plainStrike(wielding));
  return profile.adjusted(STRIKE, wielding, enchanted);
}

export const HASTENS = STRIKE.on((_wielding, strike) => ({ ...strike, isHasted: true }));

export function withRider(strike: Strike, rider: RiderSource): Strike {
  return { ...strike, riders: [...strike.riders, rider] };
}

/** Threatens a critical hit twice as often. A second cause of that adds nothing. */
export function keener(strike: Strike): Strike {
  return strike.touch ? strike : { ...strike, threat: 2 * strike.weapon.threat - (D20 + 1) };
}

export function isFist({ name }: { readonly name: string }): boolean {
  return name === "unarmed strike";
}

export function isWeaponOne({ profile, arm }: Wielding): boolean {
  const held = profile.kit.weapon;
  return held ? held === arm : isFist(arm.weapon);
}

/** What any attack roll of this reach gains, whatever it is made with. */
export function generalAim(profile: ArenaProfile, ranged: boolean): number {
  const bonuses = profile.bonus("attack", ranged ? "ranged attack" : "melee attack");
  return profile.baseAttack + profile.size + bonuses - encumbranceOf(profile);
}

function encumbranceOf({ kit, character }: ArenaProfile): number {
  const unfamiliar = kit.pieces.filter((piece) => !canWear(character, piece));
  const tower = kit.shield?.bulk === "tower shield" ? 2 : 0;
  return tower + total(unfamiliar, (piece) => piece.checkPenalty);
}

/** The defaults, which hooks may change. */
const ORDINARY = { riders: [], isHasted: false, provokes: false } as const;

function plainStrike(wielding: Wielding): Strike {
  const { weapon } = wielding.arm;
  const dice = formula(wielding.profile.size > 0 ? weapon.small : weapon.medium);
  const harm = { dice, damage: damageOf(wielding), isMagic: enhancementOf(wielding) > 0 };
  const handling = { weapon, reload: reloadOf(weapon), isArmed: !isFist(weapon) };
  return Object.assign(aimOf(wielding), harm, handling, ORDINARY);
}

function aimOf(wielding: Wielding): Aim {
  const { weapon } = wielding.arm;
  const { name, multiplier } = weapon;
  const touch = weapon.tags.includes("net");
  const threat = touch ? Infinity : weapon.threat;
  return { name, ranged: isRanged(weapon), touch, bonus: bonusOf(wielding), threat, multiplier };
}

function reloadOf({ tags }: WeaponType): Strike["reload"] {
  if (tags.includes("quick reload")) return "quick";
  return tags.includes("slow reload") ? "slow" : "none";
}

function bonusOf(wielding: Wielding): number {
  const { profile, arm } = wielding;
  const ranged = isRanged(arm.weapon);
  const deftness = profile.modifier(ranged ? "dexterity" : "strength");
  const quality = Math.max(enhancementOf(wielding), arm.masterwork ? 1 : 0);
  return generalAim(profile, ranged) + deftness + quality + practiceOf(wielding) + fitOf(wielding);
}

function practiceOf({ profile, arm: { weapon } }: Wielding): number {
  const thrown = weapon.tags.includes("thrown") ? profile.bonus("thrown attack") : 0;
  return thrown + profile.bonus(`attack with ${weapon.kind}`);
}

/** The penalties for a weapon that is unfamiliar, or a bow that is too stiff. */
function fitOf({ profile, arm: { weapon }, hold }: Wielding): number {
  const isTrained = profile.form ?? canWield(profile.character, weapon, hold === "both hands");
  const isStiff = weapon.rating !== undefined && profile.modifier("strength") < weapon.rating;
  return (isTrained ? 0 : UNTRAINED) + (isStiff ? -2 : 0);
}

function enhancementOf(wielding: Wielding): number {
  const { profile, arm } = wielding;
  const fists = arm.weapon.tags.includes("unarmed") ? profile.bonus("unarmed enhancement") : 0;
  const oiled = isWeaponOne(wielding) ? profile.bonus("weapon enhancement") : 0;
  return Math.max(arm.enhancement, fists, oiled);
}

function damageOf(wielding: Wielding): number {
  const { profile, arm } = wielding;
  const practice = profile.bonus("damage", `damage with ${arm.weapon.kind}`);
  const shooting = isRanged(arm.weapon) ? profile.bonus("ranged damage") : 0;
  return muscleOf(wielding) + enhancementOf(wielding) + practice + shooting;
}

function muscleOf({ profile, arm: { weapon }, hold }: Wielding): number {
  const strength = profile.modifier("strength");
  if (weapon.tags.includes("crossbow")) return 0;
  if (weapon.tags.includes("bow")) return Math.min(strength, weapon.rating ?? 0);
  return strength > 0 ? Math.floor(strength * LEVERAGE[hold]) : strength;
}

function isRanged({ grip }: WeaponType): boolean {
  return grip === "ranged";
}
