import { BASE_ATTACK } from "../character/profile.js";
import { warding } from "../combat/defence.js";
import type { Condition } from "../combat/duellist.js";
import { isWeaponOne, keener, STRIKE } from "../combat/strike.js";
import type { Reservoir } from "../combat/supplies.js";
import type { AbilityId } from "../stats/abilities.js";
import { bonus, bonuses, type StatBonus } from "../stats/effects.js";
import { type Blessing, Boon, Vigour } from "./boon.js";

type Span = (level: number) => number;

const TEN_ROUNDS: Span = () => 10;
const ROUNDS: Span = (level) => level;
const MINUTES: Span = (level) => 10 * level;
const TENS_OF_MINUTES: Span = (level) => 100 * level;
const HOURS: Span = (level) => 600 * level;

function blessing(
  name: string,
  rounds: Span,
  gives: (level: number) => Omit<Condition, "name">,
): Blessing {
  return { rounds, condition: (level) => ({ name, ...gives(level) }) };
}

function boon(name: string, rounds: Span, gives: (level: number) => StatBonus[]): Boon {
  return new Boon(blessing(name, rounds, (level) => ({ bonuses: gives(level) })));
}

/** One more for every `step` caster levels, within bounds. */
function stepped(level: number, step: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.floor(level / step)));
}

const heartened = (): StatBonus[] => bonuses(1, ["attack", "saves against fear"], "morale");
const heroic = (amount: number): StatBonus[] =>
  bonuses(amount, ["attack", "saves", "skills"], "morale");

export function enhancing(name: string, ability: AbilityId): Boon {
  return boon(name, MINUTES, () => [bonus(4, ability, "enhancement")]);
}

export const RESISTANCE = boon("resistance", TEN_ROUNDS, () => [bonus(1, "saves", "resistance")]);
export const MAGE_ARMOUR = boon("mage armour", HOURS, () => [bonus(4, "armour", "armour")]);
export const BLESS = boon("bless", MINUTES, heartened);
export const BLUR = boon("blur", MINUTES, () => [bonus(20, "miss chance", "concealment")]);
export const DISPLACEMENT = boon("displacement", ROUNDS, () => [
  bonus(50, "miss chance", "concealment"),
]);
export const HEROISM = boon("heroism", TENS_OF_MINUTES, () => heroic(2));
export const MAGIC_WEAPON = boon("magic weapon", MINUTES, () => [
  bonus(1, "weapon enhancement", "enhancement"),
]);
export const GREATER_MAGIC_WEAPON = boon("greater magic weapon", HOURS, (level) => [
  bonus(stepped(level, 4, 1, 5), "weapon enhancement", "enhancement"),
]);
export const DIVINE_FAVOUR = boon("divine favour", TEN_ROUNDS, (level) =>
  bonuses(stepped(level, 3, 1, 3), ["attack", "damage"], "luck"),
);
export const SHIELD_OF_FAITH = boon("shield of faith", MINUTES, (level) => [
  bonus(2 + stepped(level, 6, 0, 3), "armour class", "deflection"),
]);
export const BARKSKIN = boon("barkskin", TENS_OF_MINUTES, (level) => [
  bonus(1 + stepped(level, 3, 1, 4), "natural armour", "enhancement"),
]);
export const FLAILING_WARD = boon(
  "ward of flailing",
  () => 100,
  () => [bonus(4, "armour class", "deflection"), bonus(4, "saves", "resistance")],
);
const SHARPENS = STRIKE.on((wielding, strike) =>
  isWeaponOne(wielding) && strike.weapon.tags.includes("edged") ? keener(strike) : strike,
);
export const HASTENS = STRIKE.on((_wielding, strike) => ({ ...strike, isHasted: true }));
const STONE: Reservoir = { holds: "stoneskin" };

export const KEEN_EDGE = new Boon(
  blessing("keen edge", TENS_OF_MINUTES, () => ({ hooks: [SHARPENS] })),
);

export const SHIELD = new Boon(
  blessing("shield", MINUTES, () => ({
    bonuses: [bonus(4, "shield", "shield")],
    traits: ["missile proof"],
  })),
);

export const HASTE = new Boon(
  blessing("haste", ROUNDS, () => ({
    bonuses: bonuses(1, ["attack", "dodge", "reflex"]),
    hooks: [HASTENS],
  })),
);

export const STONESKIN = new Boon(
  blessing("stoneskin", TENS_OF_MINUTES, (level) => ({
    hooks: [warding(() => ({ amount: 10, fuel: STONE }))],
    fuel: STONE,
    onStart: (bearer) => bearer.restock(STONE, Math.min(150, 10 * level)),
  })),
);

export const AID = new Vigour(
  blessing("aid", MINUTES, () => ({ bonuses: heartened() })),
  "1d8+3",
);

export const DIVINE_POWER = new Vigour(
  blessing("divine power", ROUNDS, () => ({
    bonuses: [bonus(6, "strength", "enhancement")],
    hooks: [BASE_ATTACK.on(({ level }) => level)],
  })),
  (level) => `${level}`,
);

export const GREATER_HEROISM = new Vigour(
  blessing("greater heroism", MINUTES, () => ({ bonuses: heroic(4), traits: ["fearless"] })),
  (level) => `${Math.min(level, 20)}`,
);
