import type { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Weapon } from "../domain/weapon.js";
import type { TypedDice } from "../scenario/damage-text.js";

interface DamagePart {
  readonly weapon: Weapon;
  readonly type: string | null;
}

/** Reduces a blow's damage before the cap is applied. */
export interface Defender {
  /** The damage left of one part of a blow, after defences against its type. */
  defend(amount: number, type: string | null): number;
  /** The damage left of a whole blow, once its parts are added up. */
  reduce(sum: number): number;
}

type WeaponMaker = (dice: Dice) => Weapon;

/** The dice of one blow, in parts that each have their own type. */
export class Damage {
  /** The first part's dice. In a scenario without abilities, that is the whole blow. */
  readonly weapon: Weapon;
  private readonly parts: readonly DamagePart[];
  private readonly byBonus = new Map<number, Damage>();

  constructor(
    private readonly dice: readonly [TypedDice, ...TypedDice[]],
    private readonly makeWeapon: WeaponMaker,
  ) {
    const [first, ...others] = dice;
    this.weapon = makeWeapon(first.dice);
    const further = others.map(({ dice, type }) => ({ weapon: makeWeapon(dice), type }));
    this.parts = [{ weapon: this.weapon, type: first.type }, ...further];
  }

  get name(): string | null {
    return this.weapon.name;
  }

  /** Adds the bonus to the first part, before a negative roll is raised to 0. */
  plus(bonus: number): Damage {
    if (bonus === 0) return this;
    const [{ dice, type }, ...others] = this.dice;
    const raised =
      this.byBonus.get(bonus) ??
      new Damage([{ dice: dice.plus(bonus), type }, ...others], this.makeWeapon);
    this.byBonus.set(bonus, raised);
    return raised;
  }

  /** One amount for each part. `roll` is the d20 that landed the blow, if there was one. */
  roll(roll: number | null, random: Random): number[] {
    return this.parts.map(({ weapon }) => weapon.damage(roll, random));
  }

  /** The dice that `roll` would use, for the exact solver. */
  diceFor(roll: number | null): TypedDice[] {
    return this.parts.map(({ weapon, type }) => ({ dice: weapon.diceFor(roll), type }));
  }

  /** The total of the rolled amounts after the defences, and before the cap. */
  against(defender: Defender, amounts: readonly number[], isHalved: boolean): number {
    const left = amounts.reduce(
      (sum, amount, at) =>
        sum + partAgainst(defender, amount, this.parts[at]?.type ?? null, isHalved),
      0,
    );
    return defender.reduce(left);
  }
}

export function partAgainst(
  defender: Defender,
  amount: number,
  type: string | null,
  isHalved: boolean,
): number {
  return defender.defend(isHalved ? Math.floor(amount / 2) : amount, type);
}
