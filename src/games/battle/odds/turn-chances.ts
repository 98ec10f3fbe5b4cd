import { total } from "../../../engine/total.js";
import type { TypedDice } from "../language/damage-text.js";
import { aspect } from "../language/modifiers.js";
import { halved, partPast, reduced } from "../melee/defences.js";
import type { WorkBudget } from "./budget.js";
import { diceChances, diceWork } from "./dice-chances.js";
import type { Chance } from "./distribution.js";
import type { StepChain, Striker } from "./solver-fighter.js";
import { type Wounding, woundings } from "./landings.js";

type Chances = readonly Chance[];

const NOTHING: Chances = [[0, 1]];
/** What one entry of a list of chances costs, in multiplications. */
const ENTRY_WORK = 40;
/** A smaller chance is rounding error, and counts as 0. */
const ROUNDING = 1e-12;

/** The damage of one whole turn at one target, as the game's own rules decide it. */
export class TurnChances {
  constructor(
    private readonly striker: Striker,
    private readonly budget: WorkBudget,
  ) {}

  /** Blows after the killing one are never struck, but counting them changes nothing. */
  ofTurn(): Chances {
    return this.ofSteps(this.striker.routine);
  }

  private ofSteps(chains: readonly StepChain[]): Chances {
    const steps = chains.map((chain) => this.ofStep(chain));
    return steps.reduce((sum, step) => this.lethalSum(sum, step), NOTHING);
  }

  private ofStep(chain: StepChain): Chances {
    const once = this.ofOneTry(chain);
    const tries = Array.from({ length: Number(chain.spec.times ?? 1) }, () => once);
    return tries.reduce<Chances>((sum, next) => this.lethalSum(sum, next), NOTHING);
  }

  private ofOneTry(chain: StepChain): Chance[] {
    const further = this.ofSteps(chain.then);
    const wounds = woundings(chain, this.striker.scene).flatMap((wounding) => {
      const blow = this.ofBlow(wounding);
      const whole = wounding.isHalved ? blow : this.lethalSum(blow, further);
      return whole.map(([amount, chance]): Chance => [amount, wounding.chance * chance]);
    });
    return withMisses(wounds);
  }

  private ofBlow({ parts, isHalved }: Wounding): Chance[] {
    const { scene } = this.striker;
    const each = parts.map((part) => this.ofPart(part, isHalved));
    const sum = each.reduce((so, part) => this.sum(so, part, Infinity), NOTHING);
    return sum.map(([amount, chance]) => [
      scene.target.capped(reduced(amount, aspect(null), scene)),
      chance,
    ]);
  }

  private ofPart(part: TypedDice, isHalved: boolean): Chances {
    const { scene } = this.striker;
    this.budget.spend(diceWork(part.dice));
    return diceChances(part.dice).map(([amount, chance]) => [
      partPast(halved(amount, isHalved), part, scene),
      chance,
    ]);
  }

  /** Merges all totals that would kill from full health into one entry. */
  private lethalSum(first: Chances, second: Chances): Chances {
    return this.sum(first, second, this.striker.scene.target.fullHealth);
  }

  private sum(first: Chances, second: Chances, most: number): Chances {
    if (first === NOTHING) return second;
    if (second === NOTHING) return first;
    this.budget.spend(ENTRY_WORK * first.length * second.length);
    return sumOf(first, second, most);
  }
}

function withMisses(wounds: Chance[]): Chance[] {
  const missChance = 1 - total(wounds, ([, chance]) => chance);
  return missChance > ROUNDING ? [[0, missChance], ...wounds] : wounds;
}

function sumOf(first: Chances, second: Chances, most: number): Chance[] {
  const sums = new Map<number, number>();
  const add = (sum: number, chance: number): unknown =>
    sums.set(sum, chance + (sums.get(sum) ?? 0));
  for (const [a, chanceOfA] of first) {
    for (const [b, chanceOfB] of second) add(Math.min(most, a + b), chanceOfA * chanceOfB);
  }
  return [...sums];
}
