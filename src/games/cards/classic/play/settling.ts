import type { Move, Steps } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Game } from "./game.js";
import { enforceLimits } from "./limits.js";

interface Demand {
  readonly owner: Player | undefined;
  readonly move: Move;
}

/** After every change: effects have their say, a win is looked for, and then the limits bind. */
export function* settle(game: Game, spared: Player | null = game.active): Steps {
  for (let unsettled = true; unsettled && !game.verdict;) {
    yield* meetDemands(game);
    game.lookForVerdict();
    const judged = game.table;
    if (!game.verdict) yield* enforceLimits(game, spared);
    unsettled = game.table !== judged;
  }
}

export function firstDemand(table: Table): Demand | undefined {
  for (const scene of table.inForce()) {
    const move = scene.effect.demand?.(scene);
    if (move) return { owner: scene.owner, move };
  }
  return undefined;
}

function* meetDemands(game: Game): Steps {
  for (let demand = firstDemand(game.table); demand; demand = firstDemand(game.table)) {
    yield* game.make(demand.owner ?? game.active, demand.move);
  }
}
