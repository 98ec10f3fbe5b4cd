import { total } from "../../../../engine/total.js";
import { counted, listed, normalizeName } from "../../../../text/words.js";
import { isKeeper, namesOf } from "../cards/card.js";
import { unknownWord } from "../cards/deck.js";
import { WordSet } from "../cards/word-set.js";
import type { Card, Deck, Need, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";

export class NamedCards implements Need {
  readonly text: string;
  private readonly any: WordSet;
  private readonly wanted: readonly WordSet[];

  constructor(readonly items: readonly string[]) {
    this.text = listed(items);
    this.any = new WordSet(items);
    this.wanted = items.map((item) => new WordSet([item]));
  }

  progress(table: Table, player: CardPlayer): number {
    if (table.countOwned(player, this.any) === 0) return 0;
    let found = 0;
    for (const word of this.wanted) if (table.countOwned(player, word) > 0) found++;
    return found / this.wanted.length;
  }

  missing(table: Table, player: CardPlayer): string[] {
    const found = this.matches(table, player);
    return this.items.filter((_, index) => !found[index]);
  }

  evidence(table: Table, player: CardPlayer): string[] {
    return namesOf(this.matches(table, player).filter((card) => card !== undefined));
  }

  objection(deck: Deck): string | undefined {
    if (new Set(this.items.map(normalizeName)).size < this.items.length)
      return "names the same card twice";
    return unknownWord(deck, this.items);
  }

  canBeMetWith(cards: readonly Card[]): boolean {
    return this.wanted.every((word) => cards.some((card) => card.answersTo(word)));
  }

  private matches(table: Table, player: CardPlayer): (Card | undefined)[] {
    return this.wanted.map((word) => table.owned(player, word)[0]);
  }
}

export class NobodyHas implements Need {
  readonly text: string;
  private readonly unwanted: WordSet;

  constructor(private readonly words: readonly string[]) {
    this.text = `no ${listed(words, "or")} card in play`;
    this.unwanted = new WordSet(words);
  }

  progress(table: Table): number {
    return Number(table.players.every((player) => table.countOwned(player, this.unwanted) === 0));
  }

  missing(table: Table): string[] {
    const cards = table.players.flatMap((player) => table.owned(player, this.unwanted));
    return [`the removal of ${listed(namesOf(cards))}`];
  }

  evidence(): string[] {
    return [this.text];
  }

  objection(deck: Deck): string | undefined {
    return unknownWord(deck, this.words);
  }

  rulesOut(card: Card): boolean {
    return card.answersTo(this.unwanted);
  }
}

/** A need for a minimum count. If several players have enough, the one with the most wins. */
export abstract class AtLeast implements Need {
  readonly text: string;

  constructor(
    private readonly wanted: number,
    private readonly one: string,
    private readonly many = `${one}s`,
  ) {
    this.text = `at least ${counted(wanted, one, many)}`;
  }

  abstract rank(table: Table, player: CardPlayer): number;

  /** How much this card could add to the count. */
  protected abstract shareOf(card: Card): number;

  progress(table: Table, player: CardPlayer): number {
    return Math.min(1, this.rank(table, player) / this.wanted);
  }

  missing(table: Table, player: CardPlayer): string[] {
    const count = this.rank(table, player);
    const more = count > 0 ? "more " : "";
    return [counted(this.wanted - count, more + this.one, more + this.many)];
  }

  evidence(table: Table, player: CardPlayer): string[] {
    return [counted(this.rank(table, player), this.one, this.many)];
  }

  objection(deck: Deck): string | undefined {
    const most = total(deck.cards, (card) => this.shareOf(card));
    return most < this.wanted ? `needs ${this.text}, but the deck has ${most}` : undefined;
  }

  canBeMetWith(cards: readonly Card[]): boolean {
    return total(cards, (card) => this.shareOf(card)) >= this.wanted;
  }
}

export class KeeperCount extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "Keeper");
  }

  rank(table: Table, player: CardPlayer): number {
    return table.keeperCount(player);
  }

  protected shareOf(card: Card): number {
    return Number(isKeeper(card));
  }
}

export class HandCount extends AtLeast {
  constructor(wanted: number) {
    super(wanted, "card in hand", "cards in hand");
  }

  rank(table: Table, player: CardPlayer): number {
    return table.countIn(player.hand);
  }

  override canBeMetWith(): boolean {
    return true;
  }

  protected shareOf(card: Card): number {
    return Number(card.canBeHeld);
  }
}

export class SomeOf extends AtLeast {
  private readonly selection: WordSet;

  constructor(
    wanted: number,
    private readonly words: readonly string[],
  ) {
    super(wanted, `${listed(words, "or")} card`);
    this.selection = new WordSet(words);
  }

  rank(table: Table, player: CardPlayer): number {
    return table.countOwned(player, this.selection);
  }

  override evidence(table: Table, player: CardPlayer): string[] {
    return namesOf(table.owned(player, this.selection));
  }

  override objection(deck: Deck): string | undefined {
    return unknownWord(deck, this.words) ?? super.objection(deck);
  }

  protected shareOf(card: Card): number {
    return Number(card.answersTo(this.selection));
  }
}
