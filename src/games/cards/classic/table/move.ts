import type { Asking, Menu, Option } from "../../../../engine/choice.js";
import type { GameEvent } from "../../../../engine/events.js";
import type { Card } from "../cards/card.js";
import type { Game } from "../play/game.js";
import { DISCARDS, type Place, type Player } from "./places.js";
import type { Table } from "./table.js";

export interface Shift {
  readonly card: Card;
  readonly to: Place;
}

/**
 * Something that can happen, described before it does. The Game carries out the first four
 * fields, in order; the computer reads a Move to see where it would lead.
 */
export interface Move {
  readonly shifts?: readonly Shift[];
  /** What everyone is told. Left out: which cards went where. */
  readonly news?: readonly GameEvent[];
  readonly fork?: Fork;
  /** Whatever cannot be written down beforehand, as it turns on chance or on hidden cards. */
  readonly sequel?: (game: Game) => Steps<unknown> | void;
  /** For the computer: the part of the sequel that can be foreseen. */
  readonly prospect?: (table: Table) => Move;
  /** For the computer: about how many Keepers the rest of the sequel is worth. */
  readonly promise?: number;
}

export type Branch = Option & Move;

/** A choice between Moves. With only one, nobody is asked, unless it is `alwaysAsked`. */
export interface Fork extends Pick<Menu<Branch>, "prompt" | "options" | "suggestion"> {
  readonly topic: string;
  readonly alwaysAsked?: boolean;
}

export interface CardChoice extends Menu<Branch> {
  readonly topic: string;
  readonly seat: number;
  /** All that this seat may know. */
  readonly view: Table;
}

export type Steps<Result = void> = Asking<Result, CardChoice>;

export function sending(cards: readonly Card[], to: Place): Shift[] {
  return cards.map((card) => ({ card, to }));
}

export function discarding(cards: readonly Card[]): Move {
  return { shifts: sending(cards, DISCARDS) };
}

export function forking(topic: string, prompt: string, options: readonly Branch[]): Move {
  return { fork: { topic, prompt, options } };
}

export function cardBranch(card: Card, move: Move): Branch {
  return { id: `card:${card.name}`, label: card.name, hint: card.summary, ...move };
}

/** For a card in front of a player, where it matters whose it is. */
export function ownedBranch(card: Card, owner: Player, move: Move): Branch {
  return { ...cardBranch(card, move), label: `${owner.name}'s ${card.name}` };
}

export function playerBranch(player: Player, move: Move): Branch {
  return { id: `seat:${player.seat}`, label: player.name, ...move };
}

export function discardingOne(prompt: string, cards: readonly Card[]): Move {
  const options = cards.map((card) => cardBranch(card, discarding([card])));
  return forking("discard", prompt, options);
}
