import { namesOf } from "../cards/card.js";
import type { Card, CardGame, Move } from "../model.js";
import { eventList } from "../table/events.js";
import { sending } from "../table/move.js";
import type { CardPlayer } from "../table/piles.js";

/** Shuffles the cards and deals them face up, in this order. Nobody can win during the deal. */
export function dealing(cards: readonly Card[], order: readonly CardPlayer[]): Move["followUp"] {
  return cards.length > 0 ? (game) => deal(game, cards, order) : undefined;
}

function deal(game: CardGame, cards: readonly Card[], order: readonly CardPlayer[]): void {
  const shuffled = game.shuffled(cards);
  for (const [turn, player] of order.entries()) {
    const share = shuffled.filter((_, index) => index % order.length === turn);
    const events = eventList({ type: "cards-dealt", player: player.seat, cards: namesOf(share) });
    if (share.length > 0) game.apply({ shifts: sending(share, player.front), events });
  }
}
