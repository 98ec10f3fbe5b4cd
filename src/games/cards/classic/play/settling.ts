import type { CardGame, Demand, Steps, Table } from "../model.js";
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
    if (demandOn(game.table)) yield* meetAll(game, demandOn);
    game.lookForVerdict();
    if (game.verdict || !firstBreach(game.table, bound(game.table, game.active))) return;
    yield* meetAll(game, (table) => firstBreach(table, bound(table, game.active)));
  }
}

function demandOn(table: Table): Demand | undefined {
  return table.firstDemand();
}

function* meetAll(game: CardGame, next: (table: Table) => Demand | undefined): Steps {
  for (let demand = next(game.table); demand; demand = next(game.table))
    yield* game.make(demand.owner ?? game.active, demand.move);
}
