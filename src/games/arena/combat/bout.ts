import { type Answer, type Asking, picked } from "../../../engine/choice.js";
import type { Action } from "./action.js";
import { TURNS_IN_ROUND } from "./condition.js";
import type { Contender } from "./contender.js";
import { Fighter, type Ring } from "./fighter.js";
import { rollInitiative } from "./initiative.js";
import { menuBehind, topMenu, type TurnChoice } from "./turn-menu.js";
import { Turn } from "./turn.js";

export type Verdict = "won" | "lost" | "draw";

/** One fight, until someone is at 0 hit points or the rounds run out. */
export class Bout {
  readonly gladiator: Fighter;
  readonly challenger: Fighter;
  private turns = 0;

  constructor(
    gladiator: Contender,
    challenger: Contender,
    private readonly ring: Ring,
  ) {
    this.gladiator = new Fighter(gladiator, "gladiator", ring);
    this.challenger = new Fighter(challenger, "challenger", ring);
  }

  get rounds(): number {
    return Math.ceil(this.turns / TURNS_IN_ROUND);
  }

  /** The verdict is the gladiator's. */
  *fight(roundLimit: number): Asking<Verdict, TurnChoice> {
    const order = rollInitiative(this.gladiator, this.challenger);
    while (!this.isDecided() && this.turns < roundLimit * TURNS_IN_ROUND) {
      let menu = this.nextTurn(order);
      while (menu) menu = menuAfter(menu, yield menu);
    }
    return this.verdict();
  }

  /** Its first menu, if the fighter whose turn it is gets to choose. */
  private nextTurn([first, second]: readonly [Fighter, Fighter]): TurnChoice | undefined {
    const opensRound = this.turns++ % TURNS_IN_ROUND === 0;
    if (opensRound) this.ring.emit({ type: "round-started", round: this.rounds });
    const turn = opensRound ? new Turn(first, second) : new Turn(second, first);
    return turn.begin() ? topMenu(turn) : undefined;
  }

  private isDecided(): boolean {
    return this.gladiator.isDown() || this.challenger.isDown();
  }

  private verdict(): Verdict {
    if (this.gladiator.isDown() === this.challenger.isDown()) return "draw";
    return this.challenger.isDown() ? "won" : "lost";
  }
}

/** Carries out an answer, and gives the menu that follows it unless the turn is over. */
function menuAfter(menu: TurnChoice, answer: Answer): TurnChoice | undefined {
  const { turn } = menu;
  const option = picked(menu, answer);
  if (!option) turn.forfeit();
  else if (option.isFinal) turn.take(option.actions[0] as Action);
  else if (option.actions.length > 0) return menuBehind(option, menu);
  return turn.isOver() ? undefined : topMenu(turn);
}
