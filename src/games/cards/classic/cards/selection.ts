import { normalizeName } from "../../../../text/words.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Card } from "./card.js";

/** The cards that answer to any of some names or tags, in any letter case. */
export class Selection {
  private readonly words: readonly string[];

  constructor(names: readonly string[]) {
    this.words = names.map(normalizeName);
  }

  includes(card: Card): boolean {
    return this.words.some((word) => card.answersTo(word));
  }

  ownedBy(table: Table, player: Player): number {
    return table.cardsIn(player.front).filter((card) => this.includes(card)).length;
  }
}
