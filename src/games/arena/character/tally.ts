import type { Bonus, Effect, Stat, Trait } from "./effects.js";

/** Any number of effects, added up by the rules of stacking. */
export class Tally {
  private readonly byStat = new Map<Stat, readonly Bonus[]>();
  private readonly traits = new Set<Trait>();

  constructor(effects: readonly Effect[]) {
    for (const { bonuses, traits } of effects) {
      bonuses?.forEach((bonus) => this.file(bonus));
      traits?.forEach((trait) => this.traits.add(trait));
    }
  }

  has(trait: Trait): boolean {
    return this.traits.has(trait);
  }

  /** The bonus to one roll or figure, to which all of these stats apply. */
  bonus(...stats: Stat[]): number {
    let applying: readonly Bonus[] | undefined;
    for (const stat of stats) {
      const found = this.byStat.get(stat);
      if (found) applying = applying ? applying.concat(found) : found;
    }
    return applying ? stacked(applying) : 0;
  }

  private file(bonus: Bonus): void {
    const earlier = this.byStat.get(bonus.stat);
    this.byStat.set(bonus.stat, earlier ? [...earlier, bonus] : [bonus]);
  }
}

function stacked(bonuses: readonly Bonus[]): number {
  let sum = 0;
  for (let place = 0; place < bonuses.length; place++) {
    if (!isOutdone(bonuses, place)) sum += (bonuses[place] as Bonus).amount;
  }
  return sum;
}

/** Of equal bonuses of one type, the first counts. */
function isOutdone(bonuses: readonly Bonus[], place: number): boolean {
  const { type, amount } = bonuses[place] as Bonus;
  if (type === undefined) return false;
  const outdoes = (other: Bonus, at: number): boolean =>
    other.amount > amount || (other.amount === amount && at < place);
  return bonuses.some((other, at) => other.type === type && outdoes(other, at));
}
