import type { GameEvent, Outcome } from "../../../../engine/events.js";
import type { Shift } from "./move.js";
import { IN_USE, type Place, type Zone } from "./places.js";
import type { Table } from "./table.js";

/** Players are given by seat, from 0. No event names a card that is still in a hand. */
export type ClassicEvent =
  | { type: "cards-drawn"; player: number; count: number; owed: number }
  | { type: "turn-started"; player: number; turn: number }
  | ({ type: "card-played"; player: number } & Face)
  | { type: "power-used"; player: number; card: string }
  | CardsMoved
  | { type: "cards-dealt"; player: number; cards: string[] }
  | { type: "cards-passed"; from: number; to: number; count: number }
  | { type: "reshuffled"; count: number }
  | { type: "tied"; claims: Verdict[] }
  | { type: "no-effect" }
  | { type: "table-shown"; goals: Face[]; tables: string[][] };

/** What is printed on a card. */
export interface Face {
  card: string;
  kind: string;
  text: string;
}

export interface CardsMoved {
  type: "cards-moved";
  cards: string[];
  from: Whereabouts;
  to: Whereabouts;
}

interface Whereabouts {
  zone: Zone;
  player: number | null;
}

export interface Verdict extends Outcome {
  readonly winner: number | null;
  /** The card in the Goal's place that decided it. */
  readonly goal: string | null;
}

export interface CardOutcome extends Verdict {
  /** Null when a person left early. */
  readonly turns: number | null;
}

/** Has the compiler check events against a union: the classic one, unless a variant names its own. */
export function news<Event extends GameEvent = ClassicEvent>(
  ...events: NoInfer<Event>[]
): GameEvent[] {
  return events;
}

/** One event for each route. A card in use needs none: its play has been told. */
export function movements(table: Table, shifts: readonly Shift[]): CardsMoved[] {
  const routes = new Map<string, CardsMoved>();
  for (const { card, to } of shifts) {
    const from = table.placeOf(card);
    if (from !== IN_USE) routeIn(routes, from, to).cards.push(card.name);
  }
  return [...routes.values()];
}

function routeIn(routes: Map<string, CardsMoved>, from: Place, to: Place): CardsMoved {
  const key = `${from.slot} to ${to.slot}`;
  const ends = { from: whereabouts(from), to: whereabouts(to) };
  const route = routes.get(key) ?? { type: "cards-moved", cards: [], ...ends };
  routes.set(key, route);
  return route;
}

function whereabouts({ zone, seat }: Place): Whereabouts {
  return { zone, player: seat };
}
