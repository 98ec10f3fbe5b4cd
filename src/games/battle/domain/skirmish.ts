import type { Random } from "../../../engine/dice/random.js";
import type { Character, Fight, Side } from "./character.js";
import type { FightRules } from "./encounter.js";
import type { FightResult, Report } from "./events.js";
import type { Score } from "./score.js";

/** One encounter being fought: round after round, until one side has nobody left. */
export class Skirmish implements Fight {
  constructor(
    private readonly heroes: Side,
    private readonly foes: Side,
    private readonly rules: FightRules,
    readonly random: Random,
    readonly report?: Report,
  ) {}

  play(score: Score): void {
    const { heroes, foes, rules } = this;
    if (this.report) announceFoes(foes, rules.name, this.report);
    const rounds = this.playRounds();
    score.recordFight(heroes, foes, rounds, rules.name ?? foes.name);
    const heroHealth = score.healthLeft;
    this.report?.({ type: "fight-ended", result: this.result(), heroHealth, rounds });
  }

  moveOn(): void {
    this.rules.aftermath(this.heroes, this);
  }

  isOn(): boolean {
    return this.heroes.isFighting() && this.foes.isFighting();
  }

  alliesOf(actor: Character): Side {
    return actor.isHero() ? this.heroes : this.foes;
  }

  opponentsOf(actor: Character): Side {
    return actor.isHero() ? this.foes : this.heroes;
  }

  private playRounds(): number {
    const order = this.rules.turnOrder(this.heroes, this.foes, this);
    let round = 0;
    while (this.isOn() && round < this.rules.roundLimit) this.rules.playRound(order, this, ++round);
    return round;
  }

  private result(): FightResult {
    if (this.isOn()) return "stalemate";
    if (!this.heroes.isFighting()) return "lost";
    return this.foes.health > 0 ? "escaped" : "won";
  }
}

function announceFoes({ members }: Side, encounter: string | null, report: Report): void {
  const foes = members.map((member) => member.introduce());
  report({ type: "fight-started", foe: foes[0], foes, encounter });
}
