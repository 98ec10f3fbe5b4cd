import type { Fighter } from "../combat/fighter.js";
import { type Figure, type Forecast, healing } from "../combat/forecast.js";
import { Amount } from "./amount.js";
import type { Force, Scaling, Working } from "./working.js";

export class Healing implements Working {
  private readonly amount: Amount;

  constructor(
    dice: Scaling<string>,
    private readonly cures: readonly string[] = [],
  ) {
    this.amount = new Amount(dice);
  }

  apply(caster: Fighter, _foe: Fighter, force: Force): void {
    this.cures.forEach((condition) => caster.lose(condition));
    caster.heal(this.amount.roll(force, caster.ring.random));
  }

  forecast({ profile, health }: Figure, _foe: Figure, force: Force): Forecast {
    return healing(Math.min(profile.hitPoints - health, this.amount.mean(force)));
  }
}
