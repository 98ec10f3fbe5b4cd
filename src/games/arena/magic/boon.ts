import type { Profile } from "../character/profile.js";
import type { Condition } from "../combat/condition.js";
import type { Fighter } from "../combat/fighter.js";
import {
  changing,
  type Figure,
  type Forecast,
  healing,
  NO_CHANGE,
  together,
} from "../combat/forecast.js";
import { SPARE_HIT_POINTS } from "../combat/supplies.js";
import { Amount } from "./amount.js";
import type { Force, Scaling, Working } from "./working.js";

export interface Blessing {
  readonly condition: (level: number) => Condition;
  readonly rounds: (level: number, bearer: Profile) => number;
}

/** A condition that the caster takes on. */
export class Boon implements Working {
  private readonly byLevel: Condition[] = [];

  constructor(private readonly blessing: Blessing) {}

  static fixed(condition: Condition, rounds: number): Boon {
    return new Boon({ condition: () => condition, rounds: () => rounds });
  }

  apply(caster: Fighter, _foe: Fighter, { level }: Force): void {
    caster.gain(this.conditionAt(level), this.blessing.rounds(level, caster.profile));
  }

  forecast({ profile }: Figure, _foe: Figure, { level }: Force): Forecast {
    const condition = this.conditionAt(level);
    if (profile.under(condition.name)) return NO_CHANGE;
    return changing("self", condition, this.blessing.rounds(level, profile));
  }

  private conditionAt(level: number): Condition {
    return (this.byLevel[level] ??= this.blessing.condition(level));
  }
}

/** A boon that brings spare hit points. They are lost first, and do not add to others. */
export class Vigour extends Boon {
  private readonly spare: Amount;

  constructor({ condition, rounds }: Blessing, spare: Scaling<string>) {
    super({ condition: (level) => ({ ...condition(level), onExpiry: dropSpare }), rounds });
    this.spare = new Amount(spare);
  }

  override apply(caster: Fighter, foe: Fighter, force: Force): void {
    const { supplies, ring } = caster;
    super.apply(caster, foe, force);
    const spare = this.spare.roll(force, ring.random);
    supplies.set(SPARE_HIT_POINTS, Math.max(spare, supplies.left(SPARE_HIT_POINTS)));
  }

  override forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const boon = super.forecast(caster, foe, force);
    return boon.change ? together(boon, healing(this.spare.mean(force))) : boon;
  }
}

function dropSpare({ supplies }: Fighter): void {
  supplies.set(SPARE_HIT_POINTS, 0);
}
