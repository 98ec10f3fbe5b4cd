import { total } from "../../../engine/total.js";
import type { Landing } from "../combat/accuracy.js";
import type { Combatant } from "../combat/combatant.js";
import { type Damage, partAgainst } from "../combat/damage.js";
import type { TypedDice } from "../scenario/damage-text.js";
import type { WorkBudget } from "./budget.js";
import { diceChances, diceWork } from "./dice-chances.js";
import type { Chance } from "./distribution.js";
import type { StepChain, Striker } from "./solver-fighter.js";
import { woundingLandings } from "./landings.js";

const NOTHING: readonly Chance[] = [[0, 1]];
/** What one entry of a list of chances costs, in multiplications. */
const ENTRY_WORK = 40;
/** A smaller chance is rounding error, and counts as 0. */
const ROUNDING = 1e-12;

/** The damage of one whole turn at one target, as the game's own rules decide it. */
export class TurnChances {
  constructor(
    private readonly striker: Striker,
    private readonly target: Combatant,
    private readonly budget: WorkBudget,
  ) {}

  /**
   * Also counts blows after the killing one. They are never struck, but do not change the result.
   */
  ofTurn(): readonly Chance[] {
    const steps = this.striker.routine.map((chain) => this.ofStep(chain));
    return steps.reduce((sum, step) => this.lethalSum(sum, step), NOTHING);
  }

  private ofStep(chain: StepChain): readonly Chance[] {
    const once = this.ofOneTry(chain);
    const tries = Array.from({ length: chain.plan.times }, () => once);
    return tries.reduce<readonly Chance[]>((sum, next) => this.lethalSum(sum, next), NOTHING);
  }

  private ofOneTry({ plan, then }: StepChain): Chance[] {
    const { actor } = this.striker;
    const landings = woundingLandings(plan.accuracy, actor, this.target);
    const further = then ? this.ofStep(then) : NOTHING;
    const wounds = landings.flatMap(([landing, weight]) => {
      const blow = this.ofBlow(plan.damageOf?.(actor), landing);
      return weighted(landing.hit ? this.lethalSum(blow, further) : blow, weight);
    });
    return withMisses(wounds);
  }

  private ofBlow(damage: Damage | undefined, { roll, isHalved = false }: Landing): Chance[] {
    const parts = (damage?.diceFor(roll) ?? []).map((part) => this.ofPart(part, isHalved));
    const sum = parts.reduce((so, part) => this.sum(so, part, Infinity), NOTHING);
    return sum.map(([amount, chance]) => [this.target.capped(this.target.reduce(amount)), chance]);
  }

  private ofPart({ dice, type }: TypedDice, isHalved: boolean): readonly Chance[] {
    this.budget.spend(diceWork(dice));
    return diceChances(dice).map(([amount, chance]) => [
      partAgainst(this.target, amount, type, isHalved),
      chance,
    ]);
  }

  /** Merges all totals that would kill from full health into one entry. */
  private lethalSum(first: readonly Chance[], second: readonly Chance[]): readonly Chance[] {
    return this.sum(first, second, this.target.fullHealth);
  }

  private sum(
    first: readonly Chance[],
    second: readonly Chance[],
    most: number,
  ): readonly Chance[] {
    if (first === NOTHING) return second;
    if (second === NOTHING) return first;
    this.budget.spend(ENTRY_WORK * first.length * second.length);
    return sumOf(first, second, most);
  }
}

function weighted(chances: readonly Chance[], weight: number): Chance[] {
  return chances.map(([amount, chance]) => [amount, weight * chance]);
}

function withMisses(wounds: Chance[]): Chance[] {
  const missChance = 1 - total(wounds, ([, chance]) => chance);
  return missChance > ROUNDING ? [[0, missChance], ...wounds] : wounds;
}

function sumOf(first: readonly Chance[], second: readonly Chance[], most: number): Chance[] {
  const sums = new Map<number, number>();
  const add = (sum: number, chance: number): unknown =>
    sums.set(sum, chance + (sums.get(sum) ?? 0));
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) add(Math.min(most, a + b), chanceOfA * chanceOfB);
  }
  return [...sums];
}
