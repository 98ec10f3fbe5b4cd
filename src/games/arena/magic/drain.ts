import type { Condition, Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, changing } from "../combat/forecast.js";
import {
  atLevel,
  type CastContext,
  type Scaling,
  type SpellEffect,
} from "../combat/spell-effect.js";
import type { AbilityId } from "../stats/abilities.js";
import { bonus, type StatEffect } from "../stats/effects.js";
import { Amount } from "./amount.js";
import { Touch } from "./delivery.js";
import { Saving } from "./saving.js";

interface Sapping {
  readonly name: string;
  readonly abilities: readonly AbilityId[];
  readonly dice: Scaling<string>;
  readonly rounds: Scaling<number>;
  /** Damage adds to what was done before. A penalty only takes the place of a smaller one. */
  readonly combine: (before: number, rolled: number) => number;
}

/** Lowers the foe's ability scores. */
export class Drain implements SpellEffect {
  private readonly amount: Amount;

  constructor(private readonly sapping: Sapping) {
    this.amount = new Amount(sapping.dice);
  }

  apply(_caster: Duellist, foe: Duellist, context: CastContext): void {
    const effect = this.effectOn(foe, (ability) => {
      const amount = this.amount.roll({ ...context, times: 1 }, foe);
      foe.report({ type: "drained", to: foe.side, ability, amount });
      return amount;
    });
    foe.gain(effect, atLevel(this.sapping.rounds, context.level));
  }

  forecast(_caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const effect = this.effectOn(foe, () => Math.floor(this.amount.mean(context)));
    return changing("foe", effect, atLevel(this.sapping.rounds, context.level));
  }

  private effectOn(foe: DuellistView, amountOf: (ability: AbilityId) => number): StatEffect {
    const { name, abilities, combine } = this.sapping;
    const before = foe.under(this.sapping)?.bonuses ?? [];
    const lost = (ability: AbilityId, place: number): number =>
      combine(-(before[place]?.amount ?? 0), amountOf(ability));
    return {
      name,
      bonuses: abilities.map((ability, place) => bonus(-lost(ability, place), ability)),
    };
  }
}

/** Damage to ability scores, which adds up and lasts the bout. */
export function abilityDamage({ name }: Condition, abilities: AbilityId[], dice: string): Drain {
  const combine = (before: number, rolled: number): number => before + rolled;
  return new Drain({ name, abilities, dice, rounds: Infinity, combine });
}

export const WITHERED: Condition = { name: "withered" };
export const CRIPPLED: Condition = { name: "crippled" };
export const BLEEDING: Condition = { name: "bleeding" };

const WITHER = abilityDamage(WITHERED, ["strength", "constitution"], "1d4");
export const WITHERING = new Touch("melee", new Saving("fortitude", WITHER));
