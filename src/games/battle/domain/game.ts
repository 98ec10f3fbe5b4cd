import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import type { EncounterQueue } from "./encounter-queue.js";
import type { Bout, Encounter } from "./encounter.js";
import type { BattleOutcome, FightResult, Report } from "./events.js";
import { Score } from "./score.js";
import type { Side } from "./side.js";

/** One battle: the heroes fight whomever they meet, until a game-over rule is met. */
export class Game<Team extends Side> {
  private bout: Bout | null = null;

  constructor(
    private readonly heroes: Team,
    private readonly encounters: EncounterQueue<Encounter<Team>>,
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

  private fight({ foes, rules }: Encounter<Team>, score: Score): void {
    const { heroes, random, report } = this;
    this.bout?.moveOn?.();
    if (report) announceFoes(foes, rules.name, report);
    this.bout = rules.begin(heroes, foes, random, report);
    const rounds = this.bout.play();
    score.recordFight(heroes, foes, rounds, rules.name ?? foes.name);
    if (report) announceEnd(heroes, foes, rounds, report);
  }
}

function enemiesIn({ foes }: { foes: Side }): number {
  return foes.count("enemy");
}

function resultOf(heroes: Side, foes: Side): FightResult {
  if (!heroes.isFighting()) return "lost";
  if (foes.isFighting()) return "stalemate";
  return foes.health > 0 ? "escaped" : "won";
}

function announceHeroes({ members }: Side, report: Report): void {
  const party = members.map((member) => member.introduce());
  report({ type: "hero-armed", hero: party[0], party });
}

function announceFoes({ members }: Side, encounter: string | null, report: Report): void {
  const foes = members.map((member) => member.introduce());
  report({ type: "fight-started", foe: foes[0], foes, encounter });
}

function announceEnd(heroes: Side, foes: Side, rounds: number, report: Report): void {
  const result = resultOf(heroes, foes);
  report({ type: "fight-ended", result, heroHealth: heroes.health, rounds });
}
