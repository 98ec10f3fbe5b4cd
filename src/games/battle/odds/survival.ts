import { total } from "../../../engine/total.js";
import { headCount } from "../scenario/cast.js";
import type { WorkBudget } from "./budget.js";
import { Distribution } from "./distribution.js";
import { innocence } from "./innocence.js";
import { type FoeKind, LineUp } from "./line-up.js";
import type { Matchup } from "./matchups.js";

/** Each list is indexed by k, the number of enemies met. */
export interface SurvivalOdds {
  /** The chance that the hero survives the first k enemies. */
  readonly alive: readonly number[];
  /** The chance that he reaches the k-th enemy with no citizen killed. */
  readonly innocent: readonly number[];
  /** The damage that he takes in killing them all. */
  readonly damageTaken: Distribution;
  /** The endings that can come at all. */
  readonly possible: readonly string[];
}

/** The whole battle, for a hero with one weapon. Enemies and citizens are independent dangers. */
export class SurvivalSolver {
  private readonly enemies: LineUp;
  private readonly citizens: LineUp;
  private readonly walkWork: number;
  private readonly possible: readonly string[];

  /** Solves the single fights at once, because their spread decides how much work is left. */
  constructor(matchups: readonly Matchup[], heroHealth: number, isShuffled: boolean) {
    const enemies = matchups.filter(({ foe }) => foe.side === "enemy");
    const citizens = matchups.filter(({ foe }) => foe.side === "citizen");
    const costs = enemies.map(({ odds, count }) => ({ cost: odds.damageTaken(), count }));
    this.enemies = new LineUp(costs, heroHealth, isShuffled);
    this.citizens = new LineUp(citizens.map(escapeOfCitizen), 1, true);
    this.walkWork = 10 * headCount(enemies) * headCount(citizens);
    this.possible = possibleEndings(enemies, citizens, heroHealth);
  }

  reserve(budget: WorkBudget): void {
    budget.spend(this.walkWork + this.enemies.work() + this.citizens.work());
  }

  solve(): SurvivalOdds {
    const { masses: alive, last: damageTaken } = this.enemies.solve();
    const innocent = innocence(alive.length - 1, this.citizens.solve().masses);
    return { alive, innocent, damageTaken, possible: this.possible };
  }
}

function escapeOfCitizen({ odds, count }: Matchup): FoeKind {
  const onKill = odds.damageTaken();
  return { cost: Distribution.of([[0, 1 - onKill.mass()]]), count };
}

/** Found from the best and the worst case, since a chance can be too small to compute. */
function possibleEndings(enemies: Matchup[], citizens: Matchup[], heroHealth: number): string[] {
  const canDie = (citizen: Matchup): boolean => damageFrom([citizen], "least") === 0;
  return [
    ...(damageFrom(enemies, "least") < heroHealth ? ["victory"] : []),
    ...(damageFrom(enemies, "most") >= heroHealth ? ["hero-dead"] : []),
    ...(enemies.length > 0 && citizens.some(canDie) ? ["innocent-killed"] : []),
  ];
}

function damageFrom(matchups: readonly Matchup[], end: "least" | "most"): number {
  return total(matchups, ({ odds, count }) => count * odds.span()[end]);
}
