import { milestones } from "../character/character.js";
import type { Form } from "../character/forms.js";
import { perProfile } from "../character/per-profile.js";
import type { Profile } from "../character/profile.js";
import type { Arm } from "../store/item.js";
import { type Weapon, weaponNamed } from "../store/weapons.js";
import { type Hold, type Strike, Wielding } from "./strike.js";

/** The strikes of a full attack, in order. */
export type Routine = readonly Strike[];

/** A way to get more strikes out of a turn. It gives nothing where it does not apply. */
type Technique = (profile: Profile, main: Arm) => Routine | undefined;

const FISTS = plain(weaponNamed("unarmed strike"));
const ITERATIVE_STEP = 5;

/** Weapon 1 alone, with no technique. */
export const plainRoutine = perProfile((profile): Routine => {
  if (profile.form) return mauling(profile, profile.form);
  const main = mainArm(profile);
  return series(profile, strikeWith(profile, main, holdOn(profile, main.weapon)));
});

/** As many strikes as the fighter can make. */
export const fullRoutine = perProfile((profile): Routine => {
  const main = mainArm(profile);
  const techniques: Technique[] = profile.form ? [] : [twoWeapons, flurry, rapidShot];
  const routines = techniques.map((technique) => technique(profile, main));
  return routines.find((routine) => routine !== undefined) ?? plainRoutine(profile);
});

export function singleStrike(profile: Profile): Strike {
  return plainRoutine(profile)[0] as Strike;
}

/** With a shield's face, or with spikes. */
export function routineWith(profile: Profile, weapon: Weapon): Routine {
  return series(profile, strikeWith(profile, plain(weapon), "main hand"));
}

export function needsReloading({ tags }: Weapon): boolean {
  return tags.includes("quick reload") || tags.includes("slow reload");
}

function plain(weapon: Weapon): Arm {
  return { weapon, masterwork: false, enhancement: 0 };
}

function mainArm(profile: Profile): Arm {
  return (profile.has("disarmed") ? undefined : profile.kit.weapon) ?? FISTS;
}

function holdOn({ kit }: Profile, { grip, tags }: Weapon): Hold {
  const takesSecondHand = grip === "one-handed" && kit.hasFreeHand() && !tags.includes("dainty");
  return grip === "two-handed" || takesSecondHand ? "both hands" : "main hand";
}

function strikeWith(profile: Profile, arm: Arm, hold: Hold, penalty = 0): Strike {
  return lessened(new Wielding(profile, arm, hold).strike(), penalty);
}

function lessened(strike: Strike, penalty: number): Strike {
  return penalty === 0 ? strike : { ...strike, bonus: strike.bonus - penalty };
}

function descending(strike: Strike, count: number): Strike[] {
  const strikes = [strike];
  while (strikes.length < count) strikes.push(lessened(strike, strikes.length * ITERATIVE_STEP));
  return strikes;
}

/** Any extra strikes at the best bonus, and then those that base attack gives. */
function series(profile: Profile, strike: Strike, extra = 0): Strike[] {
  if (needsReloading(strike.weapon) || strike.touch) return [strike];
  const best = new Array<Strike>(extra + (profile.has("hasted") ? 1 : 0)).fill(strike);
  return best.concat(descending(strike, 1 + milestones(profile.baseAttack, [6, 11, 16])));
}

function twoWeapons(profile: Profile, main: Arm): Routine | undefined {
  const off = offArm(profile, main);
  if (!off) return undefined;
  const feats = profile.bonus("off-hand attacks");
  const penalty = off.weapon.grip === "light" ? 2 : 4;
  const first = strikeWith(profile, main, "main hand", penalty + (feats > 0 ? 0 : 2));
  const second = strikeWith(profile, off, "off hand", penalty + (feats > 0 ? 0 : 6));
  return [...series(profile, first), ...descending(second, feats)];
}

/** Without the feat, a double weapon does better as a two-handed one. */
function offArm(profile: Profile, main: Arm): Arm | undefined {
  const { secondEnd, grip } = main.weapon;
  if (profile.has("disarmed") || grip === "ranged") return undefined;
  if (secondEnd && profile.bonus("off-hand attacks") > 0) return { ...main, weapon: secondEnd };
  return profile.kit.offHand;
}

function flurry(profile: Profile, main: Arm): Routine | undefined {
  const { tags } = main.weapon;
  if (!profile.has("flurry") || !tags.includes("monk")) return undefined;
  const strike = strikeWith(profile, main, "main hand", 2 - milestones(profile.level, [5, 9]));
  return series(profile, strike, milestones(profile.level, [1, 11]));
}

function rapidShot(profile: Profile, main: Arm): Routine | undefined {
  if (!profile.has("rapid shot") || main.weapon.grip !== "ranged") return undefined;
  const routine = series(profile, strikeWith(profile, main, "main hand", 2), 1);
  return routine.length > 1 ? routine : undefined;
}

function mauling(profile: Profile, form: Form): Routine {
  const natural = (name: string, medium: string): Arm => plain({ ...FISTS.weapon, name, medium });
  const claw = strikeWith(profile, natural("claw", form.claw), "main hand");
  const bite = strikeWith(profile, natural("bite", form.bite), "off hand", ITERATIVE_STEP);
  return profile.has("hasted") ? [claw, claw, claw, bite] : [claw, claw, bite];
}
