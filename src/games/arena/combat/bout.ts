import { type Answer, type Asking, picked } from "../../../engine/choice.js";
import type { ArenaProfile } from "../character/profile.js";
import { type BoutContext, type Duellist, TURNS_IN_ROUND } from "./duellist.js";
import { rollInitiative } from "./initiative.js";
import { enter } from "./repertoire.js";
import { FIGHT_ON, menuBehind, topMenu, type TurnChoice } from "./turn-menu.js";
import { BoutTurn } from "./turn.js";

export type BoutResult = "won" | "lost" | "draw";

/** One fight, until someone is at 0 hit points or the rounds run out. */
export class Bout {
  readonly gladiator: Duellist;
  readonly challenger: Duellist;
  private turns = 0;
  /** Who answers for each side. The player's seat is 0. */
  private readonly seats = { gladiator: 0, challenger: 1 };

  constructor(
    gladiator: ArenaProfile,
    challenger: ArenaProfile,
    private readonly context: BoutContext,
  ) {
    this.gladiator = enter(gladiator, "gladiator", context);
    this.challenger = enter(challenger, "challenger", context);
  }

  get rounds(): number {
    return Math.ceil(this.turns / TURNS_IN_ROUND);
  }

  /** The verdict is the gladiator's. */
  *fight(roundLimit: number): Asking<BoutResult, TurnChoice> {
    const order = rollInitiative(this.gladiator, this.challenger);
    while (!this.isDecided() && this.turns < roundLimit * TURNS_IN_ROUND) {
      let menu = this.nextTurn(order);
      while (menu) menu = this.menuAfter(menu, yield menu);
    }
    return this.verdict();
  }

  /** Its first menu, if the fighter whose turn it is gets to choose. */
  private nextTurn([first, second]: readonly [Duellist, Duellist]): TurnChoice | undefined {
    const opensRound = this.turns % TURNS_IN_ROUND === 0;
    this.turns++;
    if (opensRound) this.context.emit({ type: "round-started", round: this.rounds });
    const [actor, foe] = opensRound ? [first, second] : [second, first];
    const turn = new BoutTurn(actor, foe, this.rounds);
    return turn.begin() ? topMenu(turn, this.seats[actor.side]) : undefined;
  }

  /** Carries out an answer, and gives the menu that follows it unless the turn is over. */
  private menuAfter(menu: TurnChoice, answer: Answer): TurnChoice | undefined {
    const { turn, actor } = menu;
    const option = picked(menu, answer);
    if (!option) turn.forfeit();
    else if (option === FIGHT_ON) this.seats.gladiator = this.seats.challenger;
    else if (option.isFinal) option.actions.forEach((action) => turn.take(action));
    else if (!option.isBack) return menuBehind(option, menu);
    return turn.isOver() ? undefined : topMenu(turn, this.seats[actor.side]);
  }

  private isDecided(): boolean {
    return this.gladiator.isDown() || this.challenger.isDown();
  }

  private verdict(): BoutResult {
    if (this.gladiator.isDown() === this.challenger.isDown()) return "draw";
    return this.challenger.isDown() ? "won" : "lost";
  }
}
