import type { Card } from "../classic/cards/card.js";
import type { Deck } from "../classic/cards/deck.js";
import type { Effect, Scene } from "../classic/clauses/clause.js";
import type { Move } from "../classic/table/move.js";
import type { Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import { handingOver, zombieCardsOf, zombiesOn } from "./creeper.js";
import { earlierCardWith } from "./only-one.js";

/** It does nothing itself: whatever would hold a player's zombies against them looks for it. */
export class AllowsZombies implements Effect {
  readonly text = "Zombies do not keep you from winning, even where the Goal says so.";

  note({ owner }: Scene): string | undefined {
    return owner && "allows zombies";
  }
}

export function allowsZombies(table: Table, player: Player): boolean {
  return table.inForceOn(player).some(({ effect }) => effect instanceof AllowsZombies);
}

export const BARS = {
  always: {
    text: "You cannot win, even where the rules or the Goal allow zombies.",
    note: () => "always bars a win",
    barsWin: () => true,
  },
  "unless-allowed": {
    text: "You cannot win, unless a card allows this zombie.",
    note: () => "bars a win",
    barsWin: ({ table }: Scene, player: Player) => !allowsZombies(table, player),
    objection: (_deck: Deck, card: Card) =>
      zombiesOn(card) === 0
        ? "is no zombie, so no card allows it; write barsWin: always"
        : undefined,
  },
} satisfies Record<string, Effect>;

export class RepelsZombies implements Effect {
  readonly text = "Each zombie that you have moves at once to a player of your choice.";

  demand({ table, owner }: Scene): Move | undefined {
    const card = owner && zombieCardsOf(table, owner)[0];
    return card && handingOver(card, table.rivalsOf(owner));
  }

  note(): string {
    return "repels zombies";
  }

  objection(deck: Deck, card: Card): string | undefined {
    const other = earlierCardWith(RepelsZombies, deck, card);
    return other && `could loop: it and "${other.name}" would pass a zombie to and fro for ever`;
  }
}
