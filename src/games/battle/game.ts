import type { Emit } from "../../engine/events.js";
import type { GameOverChain } from "../../engine/game-over.js";
import type { Random } from "../../engine/dice/random.js";
import type { Character } from "./character.js";
import type { City } from "./city.js";
import type { EncounterQueue } from "./encounter-queue.js";
import type { BattleEvent, BattleOutcome, FightResult } from "./events.js";
import { Score } from "./score.js";

/** One battle: the hero fights whomever he meets, until a game-over rule is met. */
export class Game {
  private readonly hero: Character;
  private readonly encounters: EncounterQueue;

  constructor(
    private readonly city: City,
    private readonly random: Random,
    private readonly emit: Emit<BattleEvent>,
  ) {
    this.hero = city.armHero(random);
    this.encounters = city.lineUp(random);
  }

  play(gameOver: GameOverChain<Score>): BattleOutcome {
    this.emit({ type: "hero-armed", hero: this.hero.introduce() });
    const score = new Score(this.city.enemyCount, this.hero.health);
    for (;;) {
      const ending = gameOver.endingOf(score);
      if (ending) return score.outcome(ending);
      this.fight(this.encounters.next(), score);
    }
  }

  private fight(foe: Character, score: Score): void {
    this.emit({ type: "fight-started", foe: foe.introduce() });
    this.takeTurns(foe);
    const result = this.resultAgainst(foe);
    this.emit({ type: "fight-ended", result, heroHealth: this.hero.health });
    score.recordFight(this.hero, foe);
  }

  private takeTurns(foe: Character): void {
    let striker = this.city.heroStrikesFirst(this.random) ? this.hero : foe;
    while (this.hero.isAlive() && foe.isInTheFight()) {
      const target = striker === foe ? this.hero : foe;
      striker.takeTurn(target, this.random, this.emit);
      striker = target;
    }
  }

  private resultAgainst(foe: Character): FightResult {
    if (!this.hero.isAlive()) return "lost";
    return foe.isAlive() ? "escaped" : "won";
  }
}
