import type { Branch, Card, Move, Shift } from "../model.js";
import { eventList } from "./events.js";
import { type CardPlayer, DISCARDS, type Pile } from "./piles.js";

/** The topic of a discard that is one of several: nobody can win until all have been made. */
export const FORCED = "forced";

export function sending(cards: readonly Card[], to: Pile): Shift[] {
  return cards.map((card) => ({ card, to }));
}

export function moving(card: Card, to: Pile): Move {
  return { shifts: [{ card, to }] };
}

export function discarding(cards: readonly Card[]): Move {
  return { shifts: sending(cards, DISCARDS) };
}

export function forking(topic: string, prompt: string, options: readonly Branch[]): Move {
  return { fork: { topic, prompt, options } };
}

export function discardingOne(topic: string, prompt: string, cards: readonly Card[]): Move {
  const options = cards.map((card) => card.branch(moving(card, DISCARDS)));
  return forking(topic, prompt, options);
}

export function failing(reason: string, isPartial = false): Move {
  return { events: eventList({ type: "no-effect", reason, isPartial }) };
}

export function isIdle({ shifts, fork, followUp }: Move): boolean {
  return !shifts?.length && !fork?.options.length && !followUp;
}

/** An option for a card in front of a player. Its label names the owner. */
export function ownedBranch(card: Card, owner: CardPlayer, move: Move): Branch {
  const { id, hint } = card.branch(move);
  return { id, label: ownedName(card, owner), hint, move };
}

export function ownedName(card: Card, owner: CardPlayer): string {
  return `${owner.name}'s ${card.name}`;
}

export function playerBranch(player: CardPlayer, move: Move): Branch {
  return { id: `seat:${player.seat}`, label: player.name, hint: undefined, move };
}
