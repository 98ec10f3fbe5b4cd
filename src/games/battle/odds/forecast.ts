import type { BattleEvent } from "../melee/events.js";
import { headCount } from "../scenario/cast.js";
import { WorkBudget } from "./budget.js";
import type { Matchup } from "./matchups.js";
import { oddsFrom } from "./odds-from.js";
import { SurvivalSolver } from "./survival.js";

/** For all forecasts of one game. Later ones are cheaper, so about half of it is used. */
const MOST_WORK = 1e11;
/** Chances are rounded to twelve decimals, which must not make a likely victory look certain. */
const NEARLY_CERTAIN = 1 - 1e-12;

/**
 * The chance of victory as a game goes on. Only the remaining foes and the hero's health change.
 * Each fight's damage distribution stays the same, because caps depend on full health.
 */
export class Forecast {
  private health = 0;

  /** `toCome` starts as every fight of the battle, for the weapon that the hero holds. */
  constructor(private toCome: readonly Matchup[]) {}

  refuseIfTooLarge(health: number): void {
    this.solverAt(health).reserve(new WorkBudget(MOST_WORK / headCount(this.toCome)));
  }

  follow(event: BattleEvent): void {
    if (event.type === "hero-armed") this.health = event.hero.health;
    if (event.type === "fight-started") this.meet(event.foe.id);
    if (event.type === "fight-ended") this.health = event.heroHealth;
  }

  victory(): number {
    const survival = this.solverAt(this.health).solve();
    const { victory = 0 } = oddsFrom([survival], this.health).endings;
    return survival.possible.length > 1 ? Math.min(victory, NEARLY_CERTAIN) : victory;
  }

  private meet(id: number): void {
    const isMet = ({ foe }: Matchup): boolean => id >= foe.firstId && id < foe.firstId + foe.count;
    this.toCome = this.toCome
      .map((matchup) => (isMet(matchup) ? { ...matchup, count: matchup.count - 1 } : matchup))
      .filter(({ count }) => count > 0);
  }

  /** The hero must survive all the enemies to win, so their order does not matter. */
  private solverAt(health: number): SurvivalSolver {
    return new SurvivalSolver(this.toCome, health, false);
  }
}
