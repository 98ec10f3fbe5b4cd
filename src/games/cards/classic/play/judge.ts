import type { GameEvent } from "../../../../engine/events.js";
import { goalsAmong } from "../cards/goal.js";
import { news, type Verdict } from "../table/events.js";
import { sole } from "../table/leaders.js";
import { GOALS } from "../table/places.js";
import type { Table } from "../table/table.js";

/** A game ends when there is exactly one claim. With several, play goes on. */
export class Judge {
  private lastClaims = "";

  constructor(private readonly tell: (events: readonly GameEvent[]) => void) {}

  verdictOn(table: Table): Verdict | undefined {
    const claims = claimsOn(table);
    const current = claims.map(({ winner, goal }) => `${winner} by ${goal}`).join();
    if (claims.length > 1 && current !== this.lastClaims) this.tell(news({ type: "tied", claims }));
    this.lastClaims = current;
    return sole(claims);
  }
}

/** A player who meets two Goals has one claim, by the older. */
export function claimsOn(table: Table): Verdict[] {
  const claims: Verdict[] = [];
  for (const goal of goalsAmong(table.cardsIn(GOALS)))
    for (const claim of goal.claims(table))
      if (!claims.some(({ winner }) => winner === claim.winner)) claims.push(claim);
  return claims;
}
