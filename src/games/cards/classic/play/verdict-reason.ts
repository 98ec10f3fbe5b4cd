import { type Goal, goalsAmong } from "../cards/goal.js";
import type { Card, Table } from "../model.js";
import type { Claim, GoalProgress, VerdictReason } from "../table/events.js";
import { GOALS, playerAt } from "../table/piles.js";

/** Why the game ended on this table. */
export function reasonFor(verdict: Claim, table: Table): VerdictReason | null {
  const goal = goalsAmong(table.cardsIn(GOALS)).find(({ name }) => name === verdict.goal);
  return goal ? new VerdictInquiry(verdict, goal, table).reason() : null;
}

class VerdictInquiry {
  constructor(
    private readonly verdict: Claim,
    private readonly goal: Goal,
    private readonly table: Table,
  ) {}

  reason(): VerdictReason {
    return {
      needs: this.goal.wants(),
      metBy: this.goal.evidence(this.table, playerAt(this.verdict.winner ?? 0)),
      allowedBy: this.decisiveCards().map((card) => card.face),
      runnersUp: this.runnersUp(),
    };
  }

  /** Switches off each card's effects in turn, and keeps the cards that the verdict needs. */
  private decisiveCards(): Card[] {
    const needless: Card[] = [];
    const helpers = this.possibleHelpers();
    for (const card of helpers) if (this.standsWithout([...needless, card])) needless.push(card);
    return helpers.filter((card) => !needless.includes(card));
  }

  /**
   * Cards that can bar a win are not switched off. If they were, a card that lifts the bar would
   * seem unnecessary.
   */
  private possibleHelpers(): Card[] {
    const { winner } = this.verdict;
    const cards = winner === null ? [] : this.table.cardsInForceOn(playerAt(winner));
    return cards.filter((card) => card.effects.every((effect) => effect.barsWin === undefined));
  }

  private standsWithout(cards: readonly Card[]): boolean {
    const claims = this.goal.claims(this.table.ignoring(cards));
    return claims.some(({ winner }) => winner === this.verdict.winner);
  }

  private runnersUp(): GoalProgress[] {
    const met = this.goal.race(this.table).filter(({ missing }) => missing.length === 0);
    return met.filter(({ player }) => player !== null && player !== this.verdict.winner);
  }
}
