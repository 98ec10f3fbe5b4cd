import type { BattleOutcome } from "./events.js";
import type { Side } from "./side.js";

/** The state of the game between two fights. Game-over rules see only this. */
export class Score {
  kills = 0;
  innocentsKilled = 0;
  rounds = 0;
  fallen = 0;
  /** Both sides still stood when the last fight ran out of rounds. */
  isStalemate = false;
  private lastFoe: string | null = null;

  constructor(
    readonly enemies: number,
    public healthLeft: number,
  ) {}

  recordFight(heroes: Side, foes: Side, rounds: number, name: string): void {
    this.kills += foes.countFallen("enemy");
    this.innocentsKilled += foes.countFallen("citizen");
    this.rounds += rounds;
    this.fallen = heroes.countFallen("hero");
    this.healthLeft = heroes.health;
    this.isStalemate = heroes.isFighting() && foes.isFighting();
    this.lastFoe = name;
  }

  outcome(ending: string): BattleOutcome {
    const { kills, healthLeft, lastFoe, rounds, fallen } = this;
    return { ending, kills, healthLeft, lastFoe, rounds, fallen };
  }
}
