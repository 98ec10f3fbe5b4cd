import type { GameEvent } from "../../../../engine/events.js";
import { Goal } from "../cards/goal.js";
import type { Table } from "../model.js";
import { type Claim, eventList } from "../table/events.js";
import { sole } from "../table/leaders.js";
import { GOALS } from "../table/piles.js";

/** A game ends when there is exactly one claim. With several, play goes on. */
export class Judge {
  private lastTie = "";

  constructor(private readonly tell: (events: readonly GameEvent[]) => void) {}

  verdictOn(table: Table): Claim | undefined {
    const claims = claimsOn(table);
    const tie = claims.length > 1 ? JSON.stringify(claims) : "";
    if (tie !== "" && tie !== this.lastTie) this.tell(eventList({ type: "tied", claims }));
    this.lastTie = tie;
    return sole(claims);
  }
}

/** A player who meets two Goals has one claim, by the older. */
export function claimsOn(table: Table): Claim[] {
  const claims: Claim[] = [];
  for (const goal of table.cardsIn(GOALS)) {
    if (!(goal instanceof Goal && goal.isMetByAnyone(table))) continue;
    for (const claim of goal.claims(table))
      if (!claims.some(({ winner }) => winner === claim.winner)) claims.push(claim);
  }
  return claims;
}
