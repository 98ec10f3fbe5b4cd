import type { Asking } from "../../../engine/choice.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { LADDER_LENGTH } from "../editions/terms.js";
import { characterMenu } from "../screens/character-menu.js";
import type { ArenaChoice } from "../screens/choices.js";
import { gainLevel } from "../screens/level-up.js";
import type { Career } from "../tournament/career.js";
import type { ArenaEnding, ArenaOutcome } from "../tournament/events.js";
import { LadderBout } from "../tournament/ladder-bout.js";
import type { OpenBout } from "../tournament/record.js";

/** One stretch of a career, from making or loading the gladiator until the game ends. */
export class CareerRun {
  private readonly verdicts = { won: 0, lost: 0, draw: 0 };
  hasLeft = false;

  constructor(
    private readonly career: Career,
    private readonly boutLimit: number,
  ) {}

  *play(rules: GameOverChain<CareerRun, ArenaEnding>): Asking<ArenaOutcome, ArenaChoice> {
    for (;;) {
      const ending = rules.endingOf(this);
      const { level } = this.career.gladiator;
      if (ending) return { ending, level, bouts: this.bouts, wins: this.verdicts.won };
      yield* this.nextScene();
    }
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
    return this.bouts >= this.boutLimit && !this.hasClearedLadder() && !this.isChampion();
  }

  private get bouts(): number {
    return this.verdicts.won + this.verdicts.lost + this.verdicts.draw;
  }

  private *nextScene(): Asking<void, ArenaChoice> {
    const { bout } = this.career.record;
    if (bout) yield* this.fight(bout);
    else if (this.hasClearedLadder()) yield* gainLevel(this.career);
    else this.hasLeft = (yield* characterMenu(this.career)) === "exit";
  }

  private *fight(open: OpenBout): Asking<void, ArenaChoice> {
    const verdict = yield* new LadderBout(this.career, open).fight();
    this.verdicts[verdict]++;
  }
}
