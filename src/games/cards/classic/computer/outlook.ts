import { isKeeper } from "../cards/card.js";
import { total } from "../../../../engine/total.js";
import { type Goal, goalsAmong } from "../cards/goal.js";
import { CARD_WORTH } from "../clauses/hand-deeds.js";
import { claimsOn } from "../play/judge.js";
import { sole } from "../table/leaders.js";
import { sending } from "../table/move.js";
import { GOALS, type Player } from "../table/places.js";
import { allowance } from "../table/quotas.js";
import type { Table } from "../table/table.js";

/** In Keepers. */
const WORTH = { win: 1000, goal: 4, threat: 3, draw: 0.15, play: 0.15, readyPlay: 1.5 };
/** Cards in hand. More than this are no more use. */
const PLENTY = 12;

/** How well one player stands at a table. It asks the cards, so it can weigh any deck. */
export class Outlook {
  constructor(
    private readonly table: Table,
    private readonly me: Player,
  ) {}

  score(): number {
    const verdict = sole(claimsOn(this.table));
    if (verdict) return verdict.winner === this.me.seat ? WORTH.win : -WORTH.win;
    return this.hopes() - this.threat() + this.holdings();
  }

  /** Goals in hand count too, and so do Keepers that are still to be laid down. */
  private hopes(): number {
    const hand = this.table.cardsIn(this.me.hand);
    const goals = goalsAmong(hand.concat(this.table.cardsIn(GOALS)));
    const keepers = hand.filter(isKeeper);
    const now = nearest(goals, this.table, this.me);
    const laid = this.table.after(sending(keepers, this.me.front));
    const soon = laid === this.table ? now : nearest(goals, laid, this.me);
    return WORTH.goal * (now + soon) + this.pace(soon === 1);
  }

  /** With a win in hand, or a glut, what is wanted is not more cards but the plays to use them. */
  private pace(isReady: boolean): number {
    const plays = Math.min(3, allowance(this.table, this.me, "play"));
    const draws = allowance(this.table, this.me, "draw");
    if (isReady || this.table.cardsIn(this.me.hand).length > PLENTY) return plays * WORTH.readyPlay;
    return plays * WORTH.play + draws * WORTH.draw;
  }

  private threat(): number {
    const goals = goalsAmong(this.table.cardsIn(GOALS));
    const rivals = this.table.rivalsOf(this.me);
    return WORTH.threat * Math.max(...rivals.map((rival) => nearest(goals, this.table, rival)));
  }

  private holdings(): number {
    const rivals = this.table.rivalsOf(this.me);
    return this.wealthOf(this.me) - total(rivals, (rival) => this.wealthOf(rival)) / rivals.length;
  }

  private wealthOf({ front, hand }: Player): number {
    const laid = total(this.table.cardsIn(front), (card) => card.worth);
    return laid + Math.min(PLENTY, this.table.cardsIn(hand).length) * CARD_WORTH;
  }
}

function nearest(goals: readonly Goal[], table: Table, player: Player): number {
  return goals.reduce((best, goal) => Math.max(best, goal.nearness(table, player)), 0);
}
