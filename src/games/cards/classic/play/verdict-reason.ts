import { type Goal, goalsAmong } from "../cards/goal.js";
import type { Card, Table } from "../model.js";
import type { Claim, VerdictReason } from "../table/events.js";
import { GOALS, playerAt } from "../table/piles.js";

/** Why the game ended on this table. */
export function reasonFor({ goal: name, winner }: Claim, table: Table): VerdictReason | null {
  const goal = goalsAmong(table.cardsIn(GOALS)).find((each) => each.name === name);
  if (!goal) return null;
  const metBy = goal.evidence(table, playerAt(winner ?? 0));
  const allowedBy = winner === null ? [] : decisiveCards(goal, table, winner);
  const met = goal.race(table).filter(({ missing }) => missing.length === 0);
  const runnersUp = met.filter(({ player }) => player !== null && player !== winner);
  return { needs: goal.wants(), metBy, allowedBy: allowedBy.map(({ face }) => face), runnersUp };
}

/** Switches off each card's effects in turn, and keeps the cards that the verdict needs. */
function decisiveCards(goal: Goal, table: Table, winner: number): Card[] {
  const standsWithout = (cards: readonly Card[]): boolean =>
    goal.claims(table.ignoring(cards)).some((claim) => claim.winner === winner);
  // Cards that can bar a win stay on. Otherwise a card that lifts the bar would seem unnecessary.
  const inForce = table.cardsInForceOn(playerAt(winner));
  const helpers = inForce.filter(({ effects }) => effects.every((it) => it.barsWin === undefined));
  const needless: Card[] = [];
  for (const card of helpers) if (standsWithout([...needless, card])) needless.push(card);
  return helpers.filter((card) => !needless.includes(card));
}
