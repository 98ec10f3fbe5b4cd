import { Dice } from "../../../engine/dice/dice.js";
import { millionthsOf } from "../../../engine/percentage.js";
import { normalizeName } from "../../../text/words.js";
import type { Profile } from "../domain/character.js";
import type { DamageCap } from "../domain/damage-cap.js";
import type { Faction } from "../domain/events.js";
import type { Weapon } from "../domain/weapon.js";
import { isFormula, partsIn } from "../language/damage-text.js";
import { type FighterSpec, hasPlainAttack, type Scenario } from "../scenario/scenario.js";
import type { BattleParts } from "./parts.js";

/** A fighter with one weapon in hand, for either kind of fight. */
export interface Outfit extends Profile {
  readonly spec: FighterSpec;
  readonly weapon: Weapon;
  /** That of their plain attack, if they have one. */
  readonly damage?: string;
  readonly friendlyCap: DamageCap;
}

type Arms = Pick<FighterSpec, "weapon" | "damage">;

/** Gives fighters their weapons and their caps. */
export class Outfitter {
  constructor(
    private readonly scenario: Scenario,
    private readonly parts: BattleParts,
  ) {}

  /** The fighter draws one of these before the game, and keeps it. */
  outfitsOf(spec: FighterSpec, side: Faction): Outfit[] {
    const { name, health: fullHealth, attack = 0, armor = null } = spec;
    const cap = this.capAt(side);
    const friendlyCap = this.capAt(side === "hero" ? "enemy" : "hero");
    return this.armsOf(spec, side).map((arms) => {
      const profile = { name, side, fullHealth, attack, armor, cap, friendlyCap };
      return { spec, weapon: this.weaponOf(arms), damage: arms.damage, ...profile };
    });
  }

  private armsOf(fighter: FighterSpec, side: Faction): readonly Arms[] {
    const { weapon, damage } = fighter;
    const { armory } = this.scenario;
    if (side === "citizen" || !hasPlainAttack(fighter)) return [{ weapon }];
    if (damage !== undefined) return [fighter];
    if (weapon === undefined) return armory;
    return armory.filter((entry) => normalizeName(entry.weapon) === normalizeName(weapon));
  }

  /** Where everyone has only a weapon, its one part is the whole blow. */
  private weaponOf({ weapon, damage = "0" }: Arms): Weapon {
    const [first] = partsIn(damage);
    const dice = Dice.parse(isFormula(first) ? "0" : first.amount);
    const doubles = this.scenario.rules.criticals === "double-dice";
    return this.parts.weapon(weapon ?? null, dice, doubles ? dice.doubled() : dice);
  }

  private capAt(side: Faction): DamageCap {
    const { heroCap, enemyCap } = this.scenario.rules;
    return this.parts.cap(millionthsOf(side === "hero" ? enemyCap : heroCap), side);
  }
}
