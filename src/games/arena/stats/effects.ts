import type { AbilityId, SaveKind, Scores } from "./abilities.js";
import type { Handler } from "./hook.js";

/** Everything that a bonus can be to. */
export type Stat =
  | AbilityId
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
  | "stability"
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
  | "spell resistance"
  | "spell penetration"
  | `difficulty of ${string}`;

/** Of two bonuses of one type, only the better counts. Those without a type add up. */
export type BonusType =
  | "armour"
  | "competence"
  | "concealment"
  | "deflection"
  | "enhancement"
  | "luck"
  | "morale"
  | "resistance"
  | "spell resistance"
  | "shield";

export interface StatBonus {
  readonly amount: number;
  readonly stat: Stat;
  readonly type: BonusType | undefined;
}

/** A state that many entries can give. What only one entry does belongs in its hooks. */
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
  | "no class magic"
  | "out of reach"
  | "not humanoid"
  | "feinting"
  | "fearless"
  | "evasion"
  | "improved evasion"
  | "uncanny dodge"
  | "missile proof"
  | `wizardry ${number}`;

/** A body that a druid can borrow. */
export interface Form {
  readonly name: string;
  readonly fromLevel: number;
  /** What its size adds to attack and armour class. */
  readonly size: number;
  readonly scores: Partial<Scores>;
  readonly naturalArmour: number;
  readonly claw: string;
  readonly bite: string;
}

/** The one shape in which races, classes, feats, gear, spells and wounds change a fighter. */
export interface StatEffect {
  readonly name: string;
  /** For the character sheet. */
  readonly about?: string;
  /** A drawback that the player should hear of before a bout. */
  readonly warning?: string;
  readonly hooks?: readonly Handler[];
  readonly bonuses?: readonly StatBonus[];
  readonly traits?: readonly Trait[];
  readonly form?: Form;
}

export function bonus(amount: number, stat: Stat, type?: BonusType): StatBonus {
  return { amount, stat, type };
}

/** The same bonus to several things. */
export function bonuses(amount: number, stats: readonly Stat[], type?: BonusType): StatBonus[] {
  return stats.map((stat) => bonus(amount, stat, type));
}
