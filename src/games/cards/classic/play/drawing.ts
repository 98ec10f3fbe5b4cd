import type { Card } from "../cards/card.js";
import { news } from "../table/events.js";
import { sending, type Steps } from "../table/move.js";
import { DISCARDS, DRAW_PILE, type Player } from "../table/places.js";
import type { Game } from "./game.js";

/** One indivisible step. If both piles run out, the player goes without. */
export function* draw(game: Game, player: Player, owed: number, to = player.hand): Steps<Card[]> {
  const drawn = yield* takeUpTo(game, player, owed, to);
  game.tell(news({ type: "cards-drawn", player: player.seat, count: drawn.length, owed }));
  return drawn;
}

function* takeUpTo(game: Game, player: Player, most: number, to: Player["hand"]): Steps<Card[]> {
  const taken: Card[] = [];
  while (taken.length < most) {
    const card = yield* nextToHold(game, player);
    if (!card) break;
    game.apply({ shifts: [{ card, to }], news: [] });
    taken.push(card);
  }
  return taken;
}

function* nextToHold(game: Game, player: Player): Steps<Card | undefined> {
  let card = topCard(game);
  while (card && !card.canBeHeld) {
    yield* game.make(player, card.move(game.table, player));
    card = topCard(game);
  }
  return card;
}

function topCard(game: Game): Card | undefined {
  if (game.table.cardsIn(DRAW_PILE).length === 0) reshuffle(game);
  return game.table.cardsIn(DRAW_PILE).at(-1);
}

function reshuffle(game: Game): void {
  const cards = game.random.shuffled(game.table.cardsIn(DISCARDS));
  const told = news({ type: "reshuffled", count: cards.length });
  if (cards.length > 0) game.apply({ shifts: sending(cards, DRAW_PILE), news: told });
}
