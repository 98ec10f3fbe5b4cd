import type { NonEmpty } from "../../../engine/grouped-by.js";
import { milestones } from "../character/character.js";
import { type ArenaProfile, perProfile } from "../character/profile.js";
import type { Arm } from "../gear/kit.js";
import { weaponNamed, type WeaponType } from "../gear/weapons.js";
import type { Form } from "../stats/effects.js";
import { type Handler, Hook } from "../stats/hook.js";
import { type Hold, type Strike, strikeOf } from "./strike.js";

/** The strikes of a full attack, in order. */
export type Routine = NonEmpty<Strike>;

/** A way to get more strikes out of a turn. The first one that applies is used. */
const TECHNIQUE = new Hook<ArenaProfile, Routine | undefined>();

/** For an entry that gives more strikes with weapon 1, where `routineOf` gives any. */
export function technique(
  routineOf: (user: ArenaProfile, main: Arm) => Routine | undefined,
): Handler {
  return TECHNIQUE.on((user, earlier) => earlier ?? routineOf(user, mainArm(user)));
}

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
  if (profile.form) return plainRoutine(profile);
  const paired = twoWeapons(profile, mainArm(profile));
  return profile.adjusted(TECHNIQUE, profile, paired) ?? plainRoutine(profile);
});

export function singleStrike(profile: ArenaProfile): Strike {
  return plainRoutine(profile)[0];
}

/** With a shield's face, or with spikes. */
export function routineWith(profile: ArenaProfile, weapon: WeaponType): Routine {
  return series(profile, strikeWith(profile, plain(weapon), "main hand"));
}

function plain(weapon: WeaponType): Arm {
  return { weapon, masterwork: false, enhancement: 0 };
}

function mainArm(profile: ArenaProfile): Arm {
  return (profile.has("disarmed") ? undefined : profile.kit.weapon) ?? FISTS;
}

function holdOn({ kit }: ArenaProfile, { grip, tags }: WeaponType): Hold {
  const hasFreeHand = !kit.offHand && !kit.shield;
  const takesSecondHand = grip === "one-handed" && hasFreeHand && !tags.includes("dainty");
  return grip === "two-handed" || takesSecondHand ? "both hands" : "main hand";
}

export function strikeWith(profile: ArenaProfile, arm: Arm, hold: Hold, penalty = 0): Strike {
  return lessened(strikeOf({ profile, arm, hold }), penalty);
}

function lessened(strike: Strike, penalty: number): Strike {
  return penalty === 0 ? strike : { ...strike, bonus: strike.bonus - penalty };
}

function descending(strike: Strike, count: number): Routine {
  const strikes: [Strike, ...Strike[]] = [strike];
  while (strikes.length < count) strikes.push(lessened(strike, strikes.length * ITERATIVE_STEP));
  return strikes;
}

/** Any extra strikes at the best bonus, and then those that base attack gives. */
export function series(profile: ArenaProfile, strike: Strike, extra = 0): Routine {
  if (strike.reload !== "none" || strike.touch) return [strike];
  const best = new Array<Strike>(extra + (strike.isHasted ? 1 : 0)).fill(strike);
  const [first, ...later] = descending(strike, 1 + milestones(profile.baseAttack, [6, 11, 16]));
  return [first, ...best, ...later];
}

function twoWeapons(profile: ArenaProfile, main: Arm): Routine | undefined {
  const off = offArm(profile, main);
  if (!off) return undefined;
  const feats = profile.bonus("off-hand attacks");
  const penalty = off.weapon.grip === "light" ? 2 : 4;
  const first = strikeWith(profile, main, "main hand", penalty + (feats > 0 ? 0 : 2));
  const second = strikeWith(profile, off, "off hand", penalty + (feats > 0 ? 0 : 6));
  return [...series(profile, first), ...descending(second, feats)];
}

/** Without the feat, a double weapon does better as a two-handed one. */
function offArm(profile: ArenaProfile, main: Arm): Arm | undefined {
  const { secondEnd, grip } = main.weapon;
  if (profile.has("disarmed") || grip === "ranged") return undefined;
  if (secondEnd && profile.bonus("off-hand attacks") > 0) return { ...main, weapon: secondEnd };
  return profile.kit.offHand;
}

function mauling(profile: ArenaProfile, form: Form): Routine {
  const natural = (name: string, medium: string): Arm => plain({ ...FISTS.weapon, name, medium });
  const claw = strikeWith(profile, natural("claw", form.claw), "main hand");
  const bite = strikeWith(profile, natural("bite", form.bite), "off hand", ITERATIVE_STEP);
  return claw.isHasted ? [claw, claw, claw, bite] : [claw, claw, bite];
}
