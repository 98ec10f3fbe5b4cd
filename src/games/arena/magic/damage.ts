import type { Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, harming } from "../combat/forecast.js";
import type { CastContext, Scaling, SpellEffect } from "../combat/spell-effect.js";
import { Amount } from "./amount.js";

export class SpellDamage implements SpellEffect {
  private readonly amount: Amount;

  constructor(dice: Scaling<string>) {
    this.amount = new Amount(dice);
  }

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    const { source, times, share, metamagic } = context;
    const dice = this.amount.at(context).text;
    const rolled = this.amount.roll(context, caster);
    const amount = this.reaching(foe, Math.floor(rolled * share));
    foe.hurt({ source, dice, bonus: 0, times, sneakDice: 0, metamagic, rolled, amount });
  }

  forecast(_caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    return harming(Math.min(foe.health, this.amount.mean(context) * context.share));
  }

  /** How much of the damage reaches the foe. */
  protected reaching(_foe: Duellist, damage: number): number {
    return damage;
  }
}

/** Leaves its victim at least 1 hit point. */
export class Maiming extends SpellDamage {
  override forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    return harming(Math.min(foe.health - 1, super.forecast(caster, foe, context).damage));
  }

  protected override reaching(foe: Duellist, damage: number): number {
    return Math.min(damage, foe.health - 1);
  }
}

/** A brooch of shielding absorbs this damage first. No other item for the neck has charges. */
export class Missiles extends SpellDamage {
  override forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    return foe.left("neck") > 0 ? harming(0) : super.forecast(caster, foe, context);
  }

  protected override reaching(foe: Duellist, damage: number): number {
    return damage - foe.draw("neck", damage);
  }
}

export const DEATH: SpellEffect = {
  apply: (_caster, foe) => foe.slay(),
  forecast: (_caster, foe) => harming(foe.health),
};
