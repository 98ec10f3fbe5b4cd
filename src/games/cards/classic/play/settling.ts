import type { CardGame, RequiredMove, Steps, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import { firstBreach } from "./limits.js";

/**
 * Selects the players who must obey the limits. The active player is exempt until the turn ends.
 */
type Bound = (table: Table, active: CardPlayer) => readonly CardPlayer[];

const RIVALS: Bound = (table, active) => table.rivalsOf(active);
export const EVERYONE: Bound = (table, active) => table.clockwiseFrom(active);

/**
 * Runs after every change: makes the forced moves, checks for a win, and then enforces the limits.
 */
export function* settle(game: CardGame, bound = RIVALS): Steps {
  while (!game.verdict) {
    if (requiredMoveOn(game.table)) yield* meetAll(game, requiredMoveOn);
    game.lookForVerdict();
    if (game.verdict || !firstBreach(game.table, bound(game.table, game.active))) return;
    yield* meetAll(game, (table) => firstBreach(table, bound(table, game.active)));
  }
}

function requiredMoveOn(table: Table): RequiredMove | undefined {
  return table.firstRequiredMove();
}

function* meetAll(game: CardGame, next: (table: Table) => RequiredMove | undefined): Steps {
  for (let due = next(game.table); due; due = next(game.table))
    yield* game.make(due.owner ?? game.active, { ...due.move, cause: due.cause });
}
