import type { GameEvent } from "../../../../engine/events.js";
import { Goal, goalsAmong } from "../cards/goal.js";
import type { Table } from "../model.js";
import { type Claim, eventList } from "../table/events.js";
import { sole } from "../table/leaders.js";
import { GOALS } from "../table/piles.js";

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
