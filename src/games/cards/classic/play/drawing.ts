import { namesOf } from "../cards/card.js";
import type { Card, CardGame, Move, Steps } from "../model.js";
import { eventList } from "../table/events.js";
import { sending } from "../table/move.js";
import { type CardPlayer, DISCARDS, DRAW_PILE, type Pile } from "../table/piles.js";

/** Draws into the hand. Only the player learns which cards they are. */
export function* draw(game: CardGame, player: CardPlayer, owed: number, isDeal = false): Steps {
  const cards = namesOf(yield* drawTo(player.hand, game, player, owed));
  game.apply({ secrets: [{ type: isDeal ? "dealt" : "drew", seat: player.seat, cards }] });
}

/** Nobody can win during the draw. If both piles run out, the player draws fewer cards. */
export function* drawTo(to: Pile, game: CardGame, player: CardPlayer, owed: number): Steps<Card[]> {
  const drawn: Card[] = [];
  while (drawn.length < owed && hasCardsLeft(game)) {
    const card = topCard(game);
    if (card.canBeHeld) drawn.push(take(game, card, to));
    else yield* game.make(player, card.move(game.table, player));
  }
  game.tell(eventList({ type: "cards-drawn", player: player.seat, count: drawn.length, owed }));
  return drawn;
}

function take(game: CardGame, card: Card, to: Pile): Card {
  game.apply({ shifts: [{ card, to }], events: [] });
  return card;
}

function hasCardsLeft(game: CardGame): boolean {
  return game.cardsIn(DRAW_PILE).length > 0 || game.cardsIn(DISCARDS).length > 0;
}

function topCard(game: CardGame): Card {
  if (game.cardsIn(DRAW_PILE).length === 0) reshuffle(game);
  return game.cardsIn(DRAW_PILE).at(-1) as Card;
}

function reshuffle(game: CardGame): void {
  const cards = game.shuffled(game.cardsIn(DISCARDS));
  const events = eventList({ type: "reshuffled", count: cards.length });
  game.apply({ shifts: sending(cards, DRAW_PILE), events });
}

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
