import type { Asking } from "../../../engine/choice.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import type { LadderScenario } from "../scenario/scenario.js";
import { characterMenu } from "../screens/character-menu.js";
import type { ArenaChoice } from "../screens/choices.js";
import { gainLevel } from "../screens/level-up.js";
import type { Career } from "./career.js";
import type { ArenaOutcome, Ending } from "./events.js";
import { LadderBout } from "./ladder-bout.js";
import { LADDER_LENGTH, type OpenBout } from "./record.js";

/** One stretch of a career, from making or loading the gladiator until the game ends. */
export class Sitting {
  private readonly verdicts = { won: 0, lost: 0, draw: 0 };
  hasLeft = false;

  constructor(
    private readonly career: Career,
    private readonly scenario: LadderScenario,
  ) {}

  *play(rules: GameOverChain<Sitting, Ending>): Asking<ArenaOutcome, ArenaChoice> {
    while (!rules.endingOf(this)) yield* this.nextScene();
    const { level } = this.career.gladiator;
    return {
      ending: rules.endingOf(this) as Ending,
      level,
      bouts: this.bouts,
      wins: this.verdicts.won,
    };
  }

  hasLost(): boolean {
    return this.verdicts.lost > 0;
  }

  hasClearedLadder(): boolean {
    return this.career.record.wins === LADDER_LENGTH;
  }

  isChampion(): boolean {
    return this.career.record.championGear !== undefined;
  }

  /** The last bout allowed still earns its level. */
  isOutOfBouts(): boolean {
    return this.bouts >= this.scenario.boutLimit && !this.hasClearedLadder() && !this.isChampion();
  }

  private get bouts(): number {
    return this.verdicts.won + this.verdicts.lost + this.verdicts.draw;
  }

  private *nextScene(): Asking<void, ArenaChoice> {
    const { bout } = this.career.record;
    if (bout) yield* this.fight(bout);
    else if (this.hasClearedLadder()) yield* gainLevel(this.career, this.scenario.challengers);
    else this.hasLeft = (yield* characterMenu(this.career)) === "exit";
  }

  private *fight(open: OpenBout): Asking<void, ArenaChoice> {
    const verdict = yield* new LadderBout(this.career, open).fight(this.scenario.roundLimit);
    this.verdicts[verdict]++;
  }
}
