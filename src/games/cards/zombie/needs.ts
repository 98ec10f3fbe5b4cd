import { total } from "../../../engine/total.js";
import type { Card } from "../classic/cards/card.js";
import type { Deck } from "../classic/cards/deck.js";
import type { Need } from "../classic/clauses/clause.js";
import { AtLeast } from "../classic/clauses/needs.js";
import type { Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import { zombieCardsOf, zombieCount, zombiesOn } from "./creeper.js";
import { allowsZombies } from "./effects.js";

/** Looks only at the player's own table. */
export class NoZombies implements Need {
  readonly text = "no zombies";

  progress(table: Table, player: Player): number {
    return allowsZombies(table, player) ? 1 : 1 / (1 + zombieCardsOf(table, player).length);
  }
}

export class ZombieCount extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "zombie");
  }

  rank(table: Table, player: Player): number {
    return zombieCount(table, player);
  }

  protected shareOf(card: Card): number {
    return zombiesOn(card);
  }
}

/** Counts cards, not figures, and in front of everyone. */
export class ZombieCardsInPlay extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "zombie Creeper in play", "zombie Creepers in play");
  }

  rank(table: Table): number {
    return total(table.players, (player) => zombieCardsOf(table, player).length);
  }

  protected shareOf(card: Card): number {
    return Math.sign(zombiesOn(card));
  }
}

export class EveryoneHasZombie implements Need {
  readonly text = "a zombie in front of everyone";

  progress(table: Table): number {
    const { players } = table;
    return players.filter((player) => zombieCount(table, player) > 0).length / players.length;
  }

  objection({ cards, seats }: Deck): string | undefined {
    const zombies = cards.filter((card) => zombiesOn(card) > 0);
    if (zombies.length >= seats) return undefined;
    return `needs ${this.text}, but the deck has only ${zombies.length} for ${seats} players`;
  }
}
