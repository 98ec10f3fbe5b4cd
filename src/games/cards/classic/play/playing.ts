import type { Card } from "../cards/card.js";
import type { Deed } from "../clauses/clause.js";
import { news } from "../table/events.js";
import { type Branch, cardBranch, discarding, type Move, type Steps } from "../table/move.js";
import { IN_USE, type Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Game } from "./game.js";
import { settle } from "./settling.js";

export function playing(card: Card, player: Player): Branch {
  return cardBranch(card, {
    shifts: [{ card, to: IN_USE }],
    news: news({ type: "card-played", player: player.seat, ...card.face }),
    sequel: (game) => resolve(game, card, player),
    prospect: (table) => card.move(table, player),
  });
}

/** Each Deed sees the table as the one before it left it. */
export function doing(deeds: readonly Deed[], player: Player): Move {
  return {
    sequel: (game) => perform(game, deeds, player),
    prospect: (table) => deeds[0]?.move(table, player) ?? {},
  };
}

export function isPossible(deed: Deed, table: Table, player: Player): boolean {
  return !isIdle(deed.move(table, player));
}

function* resolve(game: Game, card: Card, player: Player): Steps {
  // The hand is one card smaller now, which may settle a tie before the card does anything.
  game.lookForVerdict();
  const takesEffect = game.mayPlay();
  game.countPlay();
  if (takesEffect) yield* game.make(player, card.move(game.table, player));
  if (game.table.placeOf(card) === IN_USE) game.apply(discarding([card]));
  yield* settle(game);
}

function* perform(game: Game, deeds: readonly Deed[], player: Player): Steps {
  for (const deed of deeds) {
    if (game.verdict) return;
    const move = deed.move(game.table, player);
    yield* game.make(player, isIdle(move) ? { news: news({ type: "no-effect" }) } : move);
    yield* settle(game);
  }
}

function isIdle({ shifts = [], fork, sequel }: Move): boolean {
  return shifts.length === 0 && !fork?.options.length && !sequel;
}
