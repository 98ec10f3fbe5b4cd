import type { Character, Side } from "./character.js";
import type { BattleOutcome } from "./events.js";

const isDead = (character: Character): boolean => !character.isAlive();
const isKill = (foe: Character): boolean => isDead(foe) && foe.side === "enemy";
const isMurder = (foe: Character): boolean => isDead(foe) && foe.side === "citizen";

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

  recordFight(heroes: Side, foes: Side, rounds = 0, name = foes.name): void {
    this.kills += foes.count(isKill);
    this.innocentsKilled += foes.count(isMurder);
    this.rounds += rounds;
    this.fallen = heroes.count(isDead);
    this.healthLeft = heroes.health;
    this.isStalemate = heroes.isFighting() && foes.isFighting();
    this.lastFoe = name;
  }

  outcome(ending: string): BattleOutcome {
    const { kills, healthLeft, lastFoe, rounds, fallen } = this;
    return { ending, kills, healthLeft, lastFoe, rounds, fallen };
  }
}
