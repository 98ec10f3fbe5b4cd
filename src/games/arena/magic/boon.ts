import type { ArenaProfile } from "../character/profile.js";
import type { DuellistView } from "../combat/duellist-view.js";
import type { Condition, Duellist } from "../combat/duellist.js";
import { type ActionForecast, changing, healing, NO_CHANGE, together } from "../combat/forecast.js";
import type { CastContext, Scaling, SpellEffect } from "../combat/spell-effect.js";
import { SPARE_HIT_POINTS } from "../combat/supplies.js";
import { Amount } from "./amount.js";

export interface Blessing {
  readonly condition: (level: number) => Condition;
  readonly rounds: (level: number, bearer: ArenaProfile) => number;
}

/** A condition that the caster takes on. */
export class Boon implements SpellEffect {
  private readonly byLevel: Condition[] = [];

  constructor(private readonly blessing: Blessing) {}

  static fixed(condition: Condition, rounds: number): Boon {
    return new Boon({ condition: () => condition, rounds: () => rounds });
  }

  apply(caster: Duellist, _foe: Duellist, { level }: CastContext): void {
    caster.gain(this.conditionAt(level), this.blessing.rounds(level, caster.profile));
  }

  forecast(caster: DuellistView, _foe: DuellistView, { level }: CastContext): ActionForecast {
    const condition = this.conditionAt(level);
    if (caster.under(condition)) return NO_CHANGE;
    return changing("self", condition, this.blessing.rounds(level, caster.profile));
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

  override apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    super.apply(caster, foe, context);
    const spare = this.spare.roll(context, caster);
    caster.restock(SPARE_HIT_POINTS, Math.max(spare, caster.left(SPARE_HIT_POINTS)));
  }

  override forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const boon = super.forecast(caster, foe, context);
    return boon.change ? together(boon, healing(this.spare.mean(context))) : boon;
  }
}

function dropSpare(bearer: Duellist): void {
  bearer.restock(SPARE_HIT_POINTS, 0);
}
