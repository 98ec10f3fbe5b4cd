import type { Card, Shift, Table } from "../model.js";
import type { CardsMoved } from "./events.js";
import { IN_USE, type Pile } from "./piles.js";

interface Route {
  readonly from: Pile;
  readonly to: Pile;
  readonly cards: string[];
}

/**
 * One event for each pair of piles. A card in use gets none, because its play was already reported.
 */
export function movements(table: Table, shifts: readonly Shift[] = []): CardsMoved[] {
  const routes: Route[] = [];
  for (const { card, to } of shifts) {
    const from = table.pileOf(card);
    if (from !== IN_USE) addTo(routes, from, to, card);
  }
  return routes.map(eventOf);
}

function addTo(routes: Route[], from: Pile, to: Pile, card: Card): void {
  const known = routes.find((route) => route.from === from && route.to === to);
  if (known) known.cards.push(card.name);
  else routes.push({ from, to, cards: [card.name] });
}

function eventOf({ from, to, cards }: Route): CardsMoved {
  return {
    type: "cards-moved",
    cards,
    from: { zone: from.zone, player: from.seat },
    to: { zone: to.zone, player: to.seat },
  };
}
