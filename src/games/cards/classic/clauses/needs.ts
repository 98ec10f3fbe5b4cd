import { total } from "../../../../engine/total.js";
import { counted, listed, normalizeName } from "../../../../text/words.js";
import { isKeeper, namesOf } from "../cards/card.js";
import { unknownWord } from "../cards/deck.js";
import { WordSet } from "../cards/word-set.js";
import type { Card, Deck, Need, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";

export const NEEDS = {
  cards: (names: string[]): Need => new NamedCards(names),
  some: ({ count, of }: { count: number; of: string[] }): Need =>
    new SomeOf(count, new WordSet(of)),
  keepers: (wanted: number): Need =>
    new AtLeast(wanted, {
      one: "Keeper",
      count: (table, player) => table.keeperCount(player),
      shareOf: (card) => Number(isKeeper(card)),
    }),
  hand: (wanted: number): Need =>
    new AtLeast(wanted, {
      one: "card in hand",
      many: "cards in hand",
      count: (table, { hand }) => table.countIn(hand),
      shareOf: (card) => Number(card.canBeHeld),
      isUnowned: true,
    }),
  nobodyHas: (names: string[]): Need => new NobodyHas(names),
};

class NamedCards implements Need {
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

class NobodyHas implements Need {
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

/** Something that a Goal can ask for a number of. */
interface Countable {
  readonly one: string;
  readonly many?: string;
  readonly count: (table: Table, player: CardPlayer) => number;
  /** How much this card could add to the count. */
  readonly shareOf: (card: Card) => number;
  /** It counts cards that the player need not own. */
  readonly isUnowned?: true;
}

/** A need for a minimum count. If several players have enough, the one with the most wins. */
export class AtLeast implements Need {
  readonly text: string;
  readonly rank: Countable["count"];

  constructor(
    private readonly wanted: number,
    private readonly thing: Countable,
  ) {
    this.text = `at least ${counted(wanted, thing.one, thing.many)}`;
    this.rank = thing.count;
  }

  progress(table: Table, player: CardPlayer): number {
    return Math.min(1, this.rank(table, player) / this.wanted);
  }

  missing(table: Table, player: CardPlayer): string[] {
    const { one, many = `${one}s` } = this.thing;
    const count = this.rank(table, player);
    const more = count > 0 ? "more " : "";
    return [counted(this.wanted - count, more + one, more + many)];
  }

  evidence(table: Table, player: CardPlayer): string[] {
    return [counted(this.rank(table, player), this.thing.one, this.thing.many)];
  }

  objection(deck: Deck): string | undefined {
    const most = total(deck.cards, this.thing.shareOf);
    return most < this.wanted ? `needs ${this.text}, but the deck has ${most}` : undefined;
  }

  canBeMetWith(cards: readonly Card[]): boolean {
    return this.thing.isUnowned ?? total(cards, this.thing.shareOf) >= this.wanted;
  }
}

class SomeOf extends AtLeast {
  constructor(
    wanted: number,
    private readonly selection: WordSet,
  ) {
    const count: Countable["count"] = (table, player) => table.countOwned(player, selection);
    const one = `${listed(selection.words, "or")} card`;
    super(wanted, { one, count, shareOf: (card) => Number(card.answersTo(selection)) });
  }

  override evidence(table: Table, player: CardPlayer): string[] {
    return namesOf(table.owned(player, this.selection));
  }

  override objection(deck: Deck): string | undefined {
    return unknownWord(deck, this.selection.words) ?? super.objection(deck);
  }
}
