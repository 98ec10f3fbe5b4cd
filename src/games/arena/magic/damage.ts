import type { Fighter } from "../combat/fighter.js";
import { type Figure, type Forecast, harming } from "../combat/forecast.js";
import { Amount } from "./amount.js";
import type { Force, Scaling, Working } from "./working.js";

export class Damage implements Working {
  private readonly amount: Amount;

  constructor(dice: Scaling<string>) {
    this.amount = new Amount(dice);
  }

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const { source, times, share, metamagic } = force;
    const dice = this.amount.at(force).text;
    const rolled = this.amount.roll(force, caster.ring.random);
    const amount = this.reaching(foe, Math.floor(rolled * share));
    foe.hurt({ source, dice, bonus: 0, times, sneakDice: 0, metamagic, rolled, amount });
  }

  forecast(_caster: Figure, foe: Figure, force: Force): Forecast {
    return harming(Math.min(foe.health, this.amount.mean(force) * force.share));
  }

  /** How much of the damage reaches the foe. */
  protected reaching(_foe: Fighter, damage: number): number {
    return damage;
  }
}

/** Leaves its victim at least 1 hit point. */
export class Maiming extends Damage {
  override forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    return harming(Math.min(foe.health - 1, super.forecast(caster, foe, force).damage));
  }

  protected override reaching(foe: Fighter, damage: number): number {
    return Math.min(damage, foe.health - 1);
  }
}

/** Spends itself first on the charges at the foe's neck, where only a brooch of shielding has any. */
export class Missiles extends Damage {
  override forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    return foe.supplies.left("neck") > 0 ? harming(0) : super.forecast(caster, foe, force);
  }

  protected override reaching(foe: Fighter, damage: number): number {
    return damage - foe.supplies.draw("neck", damage);
  }
}

export const DEATH: Working = {
  apply: (_caster, foe) => foe.slay(),
  forecast: (_caster, foe) => harming(foe.health),
};
