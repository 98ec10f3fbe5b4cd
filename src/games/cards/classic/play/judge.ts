import type { GameEvent } from "../../../../engine/events.js";
import { Goal, goalsAmong } from "../cards/goal.js";
import type { Card, Table } from "../model.js";
import { type Claim, eventList, type VerdictReason } from "../table/events.js";
import { sole } from "../table/leaders.js";
import { GOALS, playerAt } from "../table/piles.js";

/** A game ends when there is exactly one claim. With several, play goes on. */
export class Judge {
  private lastTie = "";

  constructor(private readonly tell: (events: readonly GameEvent[]) => void) {}

  verdictOn(table: Table): Claim | undefined {
    const claims = isAnyGoalMet(table) ? claimsOn(table) : [];
    const tie = claims.length > 1 ? JSON.stringify(claims) : "";
    if (tie !== "" && tie !== this.lastTie) this.tell(eventList({ type: "tied", claims }));
    this.lastTie = tie;
    return sole(claims);
  }
}

/** How the game would end on this table, if it would. */
export function verdictOn(table: Table): Claim | undefined {
  return isAnyGoalMet(table) ? sole(claimsOn(table)) : undefined;
}

/** A fast check for the usual case, in which no Goal is met and no claims need to be collected. */
function isAnyGoalMet(table: Table): boolean {
  for (const card of table.cardsIn(GOALS))
    if (card instanceof Goal && card.isMetByAnyone(table)) return true;
  return false;
}

/** A player who meets two Goals gets only one claim, for the older Goal. */
function claimsOn(table: Table): Claim[] {
  const all = goalsAmong(table.cardsIn(GOALS)).flatMap((goal) => goal.claims(table));
  return all.filter((claim) => all.find(({ winner }) => winner === claim.winner) === claim);
}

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
