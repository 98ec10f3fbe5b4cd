import type { Card } from "../cards/card.js";
import { news } from "../table/events.js";
import { type Move, sending } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Game } from "./game.js";

/** Shuffles the cards and deals them face up, one by one, clockwise. Nobody wins in mid-deal. */
export function dealing(cards: readonly Card[], first: Player): Move {
  return cards.length > 0 ? { sequel: (game) => deal(game, cards, first) } : {};
}

function deal(game: Game, cards: readonly Card[], first: Player): void {
  const shuffled = game.random.shuffled(cards);
  const players = game.table.clockwiseFrom(first);
  for (const [turn, player] of players.entries()) {
    const share = shuffled.filter((_, index) => index % players.length === turn);
    if (share.length > 0) game.apply(receiving(share, player));
  }
}

function receiving(share: readonly Card[], player: Player): Move {
  const cards = share.map((card) => card.name);
  const told = news({ type: "cards-dealt", player: player.seat, cards });
  return { shifts: sending(share, player.front), news: told };
}
