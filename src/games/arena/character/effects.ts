import type { Ability, SaveKind } from "./abilities.js";
import type { Form } from "./forms.js";

/** Everything that a bonus can be to. */
export type Stat =
  | Ability
  | SaveKind
  | "saves"
  | `saves against ${string}`
  | "initiative"
  | "hit points"
  | "skills"
  | "defensive casting"
  | "attack"
  | `${"melee" | "ranged" | "thrown"} attack`
  | `attack ${"with" | "against"} ${string}`
  | "damage"
  | "ranged damage"
  | `damage ${"with" | "against"} ${string}`
  | "power attack"
  | "sneak attack"
  | "off-hand attacks"
  | `${"weapon" | "unarmed"} enhancement`
  | "monk levels"
  | "armour class"
  | `armour class against ${"melee" | "ranged"}`
  | "armour"
  | "shield"
  | "natural armour"
  | "dodge"
  | "miss chance"
  | "damage reduction"
  | "stoneskin"
  | "spell resistance"
  | "spell penetration"
  | `difficulty of ${string}`;

/** Of two bonuses of one type, only the better counts. Those without a type add up. */
export type BonusType =
  | "armour"
  | "concealment"
  | "deflection"
  | "enhancement"
  | "luck"
  | "morale"
  | "resistance"
  | "shield";

export interface Bonus {
  readonly amount: number;
  readonly stat: Stat;
  readonly type: BonusType | undefined;
}

/** What is either so or not so of a fighter. */
export type Trait =
  | "cannot act"
  | "helpless"
  | "off guard"
  | "disarmed"
  | "raging"
  | "no gear"
  | "shield lowered"
  | "deaf"
  | "no magic"
  | "feinting"
  | "hasted"
  | "keen"
  | "fearless"
  | "evasion"
  | "improved evasion"
  | "uncanny dodge"
  | "missile proof"
  | "flurry"
  | "divine grace"
  | "full base attack"
  | "finesse"
  | "rapid shot"
  | "power attack"
  | "combat expertise"
  | "improved feint"
  | "stunning fist"
  | `improved critical with ${string}`
  | `wizardry ${number}`;

/** The one shape in which races, classes, feats, gear, spells and wounds change a fighter. */
export interface Effect {
  readonly name: string;
  readonly bonuses?: readonly Bonus[];
  readonly traits?: readonly Trait[];
  readonly form?: Form;
}

export function bonus(amount: number, stat: Stat, type?: BonusType): Bonus {
  return { amount, stat, type };
}

/** The same bonus to several things. */
export function bonuses(amount: number, stats: readonly Stat[], type?: BonusType): Bonus[] {
  return stats.map((stat) => bonus(amount, stat, type));
}
