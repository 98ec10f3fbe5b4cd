import type { Character } from "./character.js";
import type { BattleOutcome } from "./events.js";

/** How the day stands between two fights: all that a game-over rule may ask. */
export class Score {
  kills = 0;
  innocentsKilled = 0;
  private lastFoe: string | null = null;

  constructor(
    readonly enemies: number,
    public healthLeft: number,
  ) {}

  recordFight(hero: Character, foe: Character): void {
    this.healthLeft = hero.health;
    this.lastFoe = foe.name;
    if (foe.isAlive()) return;
    if (foe.side === "citizen") this.innocentsKilled++;
    else this.kills++;
  }

  outcome(ending: string): BattleOutcome {
    return { ending, kills: this.kills, healthLeft: this.healthLeft, lastFoe: this.lastFoe };
  }
}
