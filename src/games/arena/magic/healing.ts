import type { DuellistView } from "../combat/duellist-view.js";
import type { Condition, Duellist } from "../combat/duellist.js";
import { type ActionForecast, healing } from "../combat/forecast.js";
import type { CastContext, Scaling, SpellEffect } from "../combat/spell-effect.js";
import { Amount } from "./amount.js";

export class Healing implements SpellEffect {
  private readonly amount: Amount;

  constructor(
    dice: Scaling<string>,
    private readonly cures: readonly Condition[] = [],
  ) {
    this.amount = new Amount(dice);
  }

  apply(caster: Duellist, _foe: Duellist, context: CastContext): void {
    this.cures.forEach((condition) => caster.lose(condition));
    caster.heal(this.amount.roll(context, caster));
  }

  forecast(
    { hitPoints, health }: DuellistView,
    _foe: DuellistView,
    context: CastContext,
  ): ActionForecast {
    return healing(Math.min(hitPoints - health, this.amount.mean(context)));
  }
}
