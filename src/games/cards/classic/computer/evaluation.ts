import { Goal } from "../cards/goal.js";
import { CARD_WORTH } from "../clauses/hand-effects.js";
import type { Card, Table } from "../model.js";
import { verdictOn } from "../play/judge.js";
import { type CardPlayer, GOALS } from "../table/piles.js";

/** The unit is the worth of one Keeper. */
const WORTH = { win: 1000, goal: 4, threat: 3, draw: 0.15, play: 0.15, readyPlay: 1.5 };
/** Cards in hand beyond this number add no value. */
const PLENTY = 12;

/** Scores one player's position. It asks the cards for their worth, so it works with any deck. */
export class TableEvaluation {
  private readonly hand: readonly Card[];
  private readonly goals: readonly Card[];

  constructor(
    private readonly table: Table,
    private readonly me: CardPlayer,
  ) {
    this.hand = table.cardsIn(me.hand);
    this.goals = table.cardsIn(GOALS);
  }

  score(): number {
    const verdict = verdictOn(this.table);
    if (verdict) return verdict.winner === this.me.seat ? WORTH.win : -WORTH.win;
    return this.hopes() - this.threat() + this.holdings();
  }

  /** Also counts the Goals and Keepers that are still in the hand. */
  private hopes(): number {
    const now = this.ownNearness(this.table);
    const laid = this.table.withKeepersLaid(this.me);
    const soon = laid === this.table ? now : this.ownNearness(laid);
    return WORTH.goal * (now + soon) + this.pace(soon === 1);
  }

  private ownNearness(table: Table): number {
    return Math.max(nearest(this.hand, table, this.me), nearest(this.goals, table, this.me));
  }

  /** With a win in hand, or too many cards, plays are worth much more than draws. */
  private pace(isReady: boolean): number {
    const plays = Math.min(3, this.table.allowance(this.me, "play"));
    if (isReady || this.hand.length > PLENTY) return plays * WORTH.readyPlay;
    return plays * WORTH.play + this.table.allowance(this.me, "draw") * WORTH.draw;
  }

  private threat(): number {
    let worst = 0;
    for (const rival of this.table.rivalsOf(this.me))
      worst = Math.max(worst, nearest(this.goals, this.table, rival));
    return WORTH.threat * worst;
  }

  private holdings(): number {
    const rivals = this.table.rivalsOf(this.me);
    let theirs = 0;
    for (const rival of rivals) theirs += this.wealthOf(rival);
    return this.wealthOf(this.me) - theirs / rivals.length;
  }

  private wealthOf(player: CardPlayer): number {
    const held = Math.min(PLENTY, this.table.countIn(player.hand));
    return this.table.worthOwned(player) + held * CARD_WORTH;
  }
}

/** How near the player is to the nearest Goal among these cards. */
function nearest(cards: readonly Card[], table: Table, player: CardPlayer): number {
  let best = 0;
  for (const card of cards)
    if (card instanceof Goal) best = Math.max(best, card.nearness(table, player));
  return best;
}
