import { D20 } from "../../../engine/dice/d20.js";
import type { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";

/** Anyone can use any weapon, and it never wears out, so one object serves every game. */
export class Weapon {
  constructor(
    readonly name: string | null,
    private readonly dice: Dice,
    private readonly criticalDice: Dice = dice,
  ) {}

  /** `roll` is the d20 that landed the blow, if one was needed. */
  damage(roll: number | null, random: Random): number {
    return this.diceFor(roll).roll(random);
  }

  diceFor(roll: number | null): Dice {
    return roll === D20 ? this.criticalDice : this.dice;
  }
}
