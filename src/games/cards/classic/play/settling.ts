import type { CardGame, Demand, Steps, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import { firstBreach } from "./limits.js";

/** Whose cards the limits bind: everyone but the active player, until the turn is over. */
type Bound = (table: Table, active: CardPlayer) => readonly CardPlayer[];

const RIVALS: Bound = (table, active) => table.rivalsOf(active);
export const EVERYONE: Bound = (table, active) => table.clockwiseFrom(active);

/** After every change: effects make their demands, a win is looked for, and then the limits bind. */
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
