import type { Shift, Table } from "../model.js";
import type { CardsMoved } from "./events.js";
import { IN_USE, type Pile } from "./piles.js";

type Why = Pick<CardsMoved, "cause" | "chosenBy">;

/** One event for each pair of piles. A card in use gets none: its play was already reported. */
export function movements(table: Table, shifts: readonly Shift[] = [], why: Why): CardsMoved[] {
  const routes = new Map<string, CardsMoved>();
  for (const { card, to, cause } of shifts.filter((shift) => table.pileOf(shift.card) !== IN_USE)) {
    const from = table.pileOf(card);
    const route = `${from.slot} ${to.slot}`;
    const event = routes.get(route) ?? eventOf(from, to, cause ? { cause } : why);
    routes.set(route, { ...event, cards: [...event.cards, card.name] });
  }
  return [...routes.values()];
}

function eventOf(source: Pile, target: Pile, why: Why): CardsMoved {
  const from = { zone: source.zone, player: source.seat };
  const to = { zone: target.zone, player: target.seat };
  return { type: "cards-moved", cards: [], from, to, ...why };
}
