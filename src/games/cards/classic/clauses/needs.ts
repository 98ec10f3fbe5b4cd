import { total } from "../../../../engine/total.js";
import { counted, normalizeName, listed } from "../../../../text/words.js";
import { type Card, isKeeper } from "../cards/card.js";
import type { Deck } from "../cards/deck.js";
import { Selection } from "../cards/selection.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Need } from "./clause.js";

export class NamedCards implements Need {
  readonly text: string;
  private readonly wanted: readonly string[];

  constructor(readonly items: readonly string[]) {
    this.text = listed(items);
    this.wanted = items.map(normalizeName);
  }

  progress(table: Table, player: Player): number {
    const owned = table.cardsIn(player.front);
    let found = 0;
    for (const word of this.wanted) if (owned.some((card) => card.answersTo(word))) found++;
    return found / this.wanted.length;
  }

  objection(deck: Deck): string | undefined {
    if (new Set(this.wanted).size < this.wanted.length) return "names the same card twice";
    return deck.lacking(this.items);
  }
}

export class NobodyHas implements Need {
  readonly text: string;
  private readonly unwanted: Selection;

  constructor(private readonly names: readonly string[]) {
    this.text = `nobody to have ${listed(names, "or")}`;
    this.unwanted = new Selection(names);
  }

  progress(table: Table): number {
    return Number(table.players.every((player) => this.unwanted.ownedBy(table, player) === 0));
  }

  objection(deck: Deck): string | undefined {
    return deck.lacking(this.names);
  }
}

/** So many of something. When several players have enough, the one with most takes the Goal. */
export abstract class AtLeast implements Need {
  readonly text: string;

  constructor(
    private readonly wanted: number,
    one: string,
    many?: string,
  ) {
    this.text = `at least ${counted(wanted, one, many)}`;
  }

  abstract rank(table: Table, player: Player): number;

  /** How much this card could add to the count. */
  protected abstract shareOf(card: Card): number;

  progress(table: Table, player: Player): number {
    return Math.min(1, this.rank(table, player) / this.wanted);
  }

  objection(deck: Deck): string | undefined {
    const most = total(deck.cards, (card) => this.shareOf(card));
    return most < this.wanted ? `needs ${this.text}, but the deck has ${most}` : undefined;
  }
}

export class KeeperCount extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "Keeper");
  }

  rank(table: Table, player: Player): number {
    return table.keepersOf(player).length;
  }

  protected shareOf(card: Card): number {
    return Number(isKeeper(card));
  }
}

export class HandCount extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "card in hand", "cards in hand");
  }

  rank(table: Table, player: Player): number {
    return table.cardsIn(player.hand).length;
  }

  protected shareOf(card: Card): number {
    return Number(card.canBeHeld);
  }
}

export class SomeOf extends AtLeast {
  private readonly selection: Selection;

  constructor(
    wanted: number,
    private readonly names: readonly string[],
  ) {
    super(wanted, `${listed(names, "or")} card`);
    this.selection = new Selection(names);
  }

  rank(table: Table, player: Player): number {
    return this.selection.ownedBy(table, player);
  }

  protected shareOf(card: Card): number {
    return Number(this.selection.includes(card));
  }

  override objection(deck: Deck): string | undefined {
    return deck.lacking(this.names) ?? super.objection(deck);
  }
}
