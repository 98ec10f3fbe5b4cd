import type { Random } from "../../../engine/dice/random.js";
import type { Emit, GameEvent } from "../../../engine/events.js";
import type { Character, Fight, Side } from "./character.js";
import type { Encounter, FightRules } from "./encounter.js";
import type { FightResult } from "./events.js";
import type { Score } from "./score.js";

/** One encounter being fought: round after round, until one side has nobody left. */
export class Skirmish implements Fight {
  private readonly foes: Side;
  private readonly rules: FightRules;

  constructor(
    private readonly heroes: Side,
    { foes, rules }: Encounter,
    readonly random: Random,
    private readonly emit: Emit,
  ) {
    this.foes = foes;
    this.rules = rules;
  }

  play(score: Score): void {
    const { heroes, foes, rules } = this;
    const [foe, encounter] = [foes.introduce(), rules.name];
    this.report({ type: "fight-started", foe, foes: foes.introduceAll(), encounter });
    const rounds = this.playRounds();
    this.report({ type: "fight-ended", result: this.result(), heroHealth: heroes.health, rounds });
    score.recordFight(heroes, foes, rounds, encounter ?? foes.name);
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

  report<Event extends GameEvent>(event: Event): void {
    this.emit(event);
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
