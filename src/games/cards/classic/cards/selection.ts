import type { Card, Table, WordKey } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import { keyOf } from "./card.js";

/** The cards that answer to any of some names or tags, in any letter case. */
export class Selection {
  private readonly keys: readonly WordKey[];

  constructor(words: readonly string[]) {
    this.keys = words.map(keyOf);
  }

  includes(card: Card): boolean {
    return this.keys.some((key) => card.answersTo(key));
  }

  ownedBy(table: Table, player: CardPlayer): Card[] {
    return table.cardsIn(player.front).filter((card) => this.includes(card));
  }

  countOwnedBy(table: Table, player: CardPlayer): number {
    let count = 0;
    for (const card of table.cardsIn(player.front)) if (this.includes(card)) count++;
    return count;
  }
}
