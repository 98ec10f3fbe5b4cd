import { capitalised, normalizeName } from "../../../../text/words.js";
import type { Clause, Effect } from "../clauses/clause.js";
import type { Face } from "../table/events.js";
import type { Move } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Deck } from "./deck.js";

export abstract class Card {
  abstract readonly kind: string;
  /**
   * A card that cannot be held makes its move as soon as it is drawn, and is drawn over. That move
   * must take it out of both piles, or the same draw could turn it up for ever.
   */
  readonly canBeHeld: boolean = true;
  /** In force while the card is among the Rules or in front of a player. */
  readonly effects: readonly Effect[] = [];
  private summaryOnce?: string;
  private foldedOnce?: readonly string[];

  constructor(
    readonly name: string,
    private readonly clauses: readonly Clause[],
  ) {}

  /** What happens when this player plays it. */
  abstract move(table: Table, player: Player): Move;

  get text(): string {
    return this.clauses.map((clause) => clause.text).join(" ");
  }

  get face(): Face {
    return { card: this.name, kind: this.kind, text: this.text };
  }

  get summary(): string {
    return (this.summaryOnce ??= `${capitalised(this.kind)}. ${this.text}`.trim());
  }

  /** The names by which other cards can ask for it. Only a card that can be owned has any. */
  get words(): readonly string[] {
    return [];
  }

  /** What a briefing says of it in brackets, besides the notes of its effects. */
  get notes(): readonly string[] {
    return [];
  }

  /** For the computer: what it is worth, in Keepers, to have this in front of you. */
  get worth(): number {
    return 0;
  }

  answersTo(foldedWord: string): boolean {
    return this.foldedWords.includes(foldedWord);
  }

  /** The ways in which this card can end a game. */
  endings(deck: Deck): string[] {
    return this.clauses.flatMap((clause) => clause.endings?.(deck) ?? []);
  }

  objection(deck: Deck): string | undefined {
    return this.clauses.map((clause) => clause.objection?.(deck, this)).find(Boolean);
  }

  private get foldedWords(): readonly string[] {
    return (this.foldedOnce ??= this.words.map(normalizeName));
  }
}

export function isKeeper(card: Card): boolean {
  return card.kind === "keeper";
}
