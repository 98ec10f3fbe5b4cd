import type { Branch, Card, CardGame, Move, OneOffEffect, Steps, Table } from "../model.js";
import { eventList } from "../table/events.js";
import { failing, isIdle, moving } from "../table/move.js";
import { type CardPlayer, DISCARDS, IN_USE } from "../table/piles.js";
import { MOST_PLAYS_IN_A_TURN } from "./game.js";
import { settle } from "./settling.js";

export function playing(card: Card, player: CardPlayer): Branch {
  return card.branch({
    shifts: [{ card, to: IN_USE }],
    events: eventList({ type: "card-played", player: player.seat, ...card.face }),
    followUp: (game) => resolve(game, card, player),
    preview: (table) => card.move(table, player),
    cause: card.name,
  });
}

/** Runs the effects in order. Each sees the changes of those before it. */
export function performing(oneOffs: readonly OneOffEffect[], player: CardPlayer): Move {
  return {
    followUp: (game) => perform(game, oneOffs, player),
    preview: (table) => oneOffs[0]?.move(table, player) ?? {},
    isFutile: (table) => oneOffs.every((oneOff) => isIdle(oneOff.move(table, player))),
  };
}

function* resolve(game: CardGame, card: Card, player: CardPlayer): Steps {
  // The hand is one card smaller now, which may settle a tie before the card does anything.
  game.lookForVerdict();
  const move = game.mayPlay() ? card.move(game.table, player) : tooLate(game);
  game.countPlay();
  yield* game.make(player, move);
  if (game.cardsIn(IN_USE).includes(card)) game.apply(moving(card, DISCARDS));
  yield* settle(game);
}

function tooLate({ verdict }: CardGame): Move {
  return verdict ? {} : failing(`a turn stops at ${MOST_PLAYS_IN_A_TURN} cards`);
}

function* perform(game: CardGame, oneOffs: readonly OneOffEffect[], player: CardPlayer): Steps {
  for (const oneOff of oneOffs) {
    if (game.verdict) return;
    yield* game.make(player, attempting(oneOff, game.table, player, oneOffs.length > 1));
    yield* settle(game);
  }
}

function attempting(oneOff: OneOffEffect, table: Table, player: CardPlayer, isPart: boolean): Move {
  const move = oneOff.move(table, player);
  if (!isIdle(move)) return move;
  return failing(oneOff.whyIdle?.(table, player) ?? "there is nothing to act on", isPart);
}
