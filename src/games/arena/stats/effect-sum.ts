import type { Stat, StatBonus, StatEffect, Trait } from "./effects.js";
import type { Handler, Hook } from "./hook.js";

/** Any number of effects, added up by the rules of stacking. */
export class EffectSum {
  private readonly byStat = new Map<Stat, readonly StatBonus[]>();
  private readonly traits = new Set<Trait>();
  private readonly handlers: Handler[] = [];

  constructor(effects: readonly StatEffect[]) {
    for (const { bonuses, traits, hooks } of effects) {
      bonuses?.forEach((bonus) => this.file(bonus));
      traits?.forEach((trait) => this.traits.add(trait));
      hooks?.forEach((handler) => this.handlers.push(handler));
    }
  }

  /** The value once every effect has had its say at the hook. */
  adjusted<Context, Value>(hook: Hook<Context, Value>, context: Context, value: Value): Value {
    return hook.run(this.handlers, context, value);
  }

  has(trait: Trait): boolean {
    return this.traits.has(trait);
  }

  /** The bonus to one roll or figure, to which all of these stats apply. */
  bonus(...stats: Stat[]): number {
    let applying: readonly StatBonus[] | undefined;
    for (const stat of stats) {
      const found = this.byStat.get(stat);
      if (found) applying = applying ? applying.concat(found) : found;
    }
    return applying ? stacked(applying) : 0;
  }

  private file(bonus: StatBonus): void {
    const earlier = this.byStat.get(bonus.stat);
    this.byStat.set(bonus.stat, earlier ? [...earlier, bonus] : [bonus]);
  }
}

function stacked(bonuses: readonly StatBonus[]): number {
  let sum = 0;
  bonuses.forEach((bonus, place) => {
    if (!isOutdone(bonus, place, bonuses)) sum += bonus.amount;
  });
  return sum;
}

/** Of equal bonuses of one type, the first counts. */
function isOutdone(
  { type, amount }: StatBonus,
  place: number,
  bonuses: readonly StatBonus[],
): boolean {
  if (type === undefined) return false;
  const outdoes = (other: StatBonus, at: number): boolean =>
    other.amount > amount || (other.amount === amount && at < place);
  return bonuses.some((other, at) => other.type === type && outdoes(other, at));
}
