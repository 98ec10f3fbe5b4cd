import type { Card } from "../cards/card.js";
import type { Deck } from "../cards/deck.js";
import type { Move, Shift } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Allowance, Quotas } from "../table/quotas.js";
import type { Table } from "../table/table.js";

/** One thing that a card says. A card's text is made from its clauses, so the two always agree. */
export interface Clause {
  readonly text: string;
  /** Why this makes no sense in this deck, if it does not. */
  objection?(deck: Deck, card: Card): string | undefined;
  /** Any endings that it brings to this deck. */
  endings?(deck: Deck): string[];
}

/** Something that a Goal asks for. Its text follows "You need". */
export interface Need extends Clause {
  /** Where its text is a list: the items, so that a Goal can make one list of all its needs. */
  readonly items?: readonly string[];
  /** From 0 to 1, and 1 only when it is met. */
  progress(table: Table, player: Player): number;
  /** Of several players who meet a Goal, the highest rank takes it. */
  rank?(table: Table, player: Player): number;
}

/** Something that is done once. Its text is an order: "draw 2 cards". */
export interface Deed extends Clause {
  move(table: Table, player: Player): Move;
}

/** Something that holds while its card is in play. It answers only the questions that concern it. */
export interface Effect extends Clause {
  /** A few words to follow the card's name in a briefing. */
  note?(scene: Scene): string | undefined;
  readonly sets?: { readonly subject: keyof Quotas; readonly amount: number };
  /** Done together, at no cost in plays, once a turn, if the player wishes. */
  readonly offers?: readonly Deed[];
  /** Its Rule has just been played: whatever it remembers of an earlier spell is void. */
  begin?(): void;
  bonus?(scene: Scene, player: Player, subject: Allowance): number;
  barsWin?(scene: Scene, player: Player): boolean;
  /** What must happen at once, before anyone can win. Making the move must satisfy it. */
  demand?(scene: Scene): Move | undefined;
  afterGoalChange?(scene: Scene): Shift[];
}

/** Where an Effect finds itself. A Rule has no owner. */
export interface Scene {
  readonly table: Table;
  readonly card: Card;
  readonly owner: Player | undefined;
}

export interface InForce extends Scene {
  readonly effect: Effect;
}
