import { counted } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import { droppingGoal } from "../cards/goal.js";
import { discarding, discardingOne, type Steps } from "../table/move.js";
import { GOALS, type Player } from "../table/places.js";
import { quota } from "../table/quotas.js";
import type { Table } from "../table/table.js";
import type { Game } from "./game.js";

interface Limit {
  readonly subject: "handLimit" | "keeperLimit";
  readonly name: string;
  cardsOf(table: Table, player: Player): readonly Card[];
}

const LIMITS: readonly Limit[] = [
  { subject: "handLimit", name: "hand", cardsOf: (table, player) => table.cardsIn(player.hand) },
  { subject: "keeperLimit", name: "Keeper", cardsOf: (table, player) => table.keepersOf(player) },
];

/** The player whose turn it is is spared until it ends. */
export function* enforceLimits(game: Game, spared: Player | null): Steps {
  while (game.table.cardsIn(GOALS).length > quota(game.table, "goals"))
    yield* game.make(game.active, droppingGoal(game.table));
  const bound = game.table.clockwiseFrom(game.active).filter((player) => player !== spared);
  for (const limit of LIMITS.filter(({ subject }) => quota(game.table, subject) < Infinity))
    for (const player of bound) yield* comply(game, player, limit);
}

function* comply(game: Game, player: Player, limit: Limit): Steps {
  const most = quota(game.table, limit.subject);
  while (limit.cardsOf(game.table, player).length > most) {
    const cards = limit.cardsOf(game.table, player);
    const excess = counted(cards.length - most, "card");
    const prompt = `You are ${excess} over the ${limit.name} limit. Which do you discard?`;
    yield* game.make(player, most === 0 ? discarding(cards) : discardingOne(prompt, cards));
  }
}
