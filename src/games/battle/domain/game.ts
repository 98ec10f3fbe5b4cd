import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import type { Character, Side } from "./character.js";
import type { EncounterQueue } from "./encounter-queue.js";
import type { Encounter } from "./encounter.js";
import type { BattleOutcome, Report } from "./events.js";
import { Score } from "./score.js";
import { Skirmish } from "./skirmish.js";

/** One battle: the heroes fight whomever they meet, until a game-over rule is met. */
export class Game {
  private lastFight: Skirmish | null = null;

  constructor(
    private readonly heroes: Side,
    private readonly encounters: EncounterQueue,
    private readonly random: Random,
    private readonly report?: Report,
  ) {}

  play(gameOver: GameOverChain<Score>): BattleOutcome {
    if (this.report) announceHeroes(this.heroes, this.report);
    const score = new Score(this.encounters.total(enemiesIn), this.heroes.health);
    for (;;) {
      const ending = gameOver.endingOf(score);
      if (ending) return score.outcome(ending);
      this.fight(this.encounters.next(), score);
    }
  }

  private fight({ foes, rules }: Encounter, score: Score): void {
    this.lastFight?.moveOn();
    this.lastFight = new Skirmish(this.heroes, foes, rules, this.random, this.report);
    this.lastFight.play(score);
  }
}

function announceHeroes({ members }: Side, report: Report): void {
  const party = members.map((member) => member.introduce());
  report({ type: "hero-armed", hero: party[0], party });
}

const enemiesIn = ({ foes }: Encounter): number => foes.count(isEnemy);
const isEnemy = (foe: Character): boolean => foe.side === "enemy";
