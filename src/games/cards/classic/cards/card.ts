import type { Option } from "../../../../engine/choice.js";
import { capitalised } from "../../../../text/words.js";
import type { Branch, Card, Clause, Deck, Move, StandingEffect, Table } from "../model.js";
import type { Face } from "../table/events.js";
import type { CardPlayer } from "../table/piles.js";
import { WordSet } from "./word-set.js";

/** The fields that each kind of card supplies. `Card` in model.ts explains them. */
export interface CardTraits {
  readonly name: string;
  readonly kind: string;
  readonly clauses: readonly Clause[];
  /** Left out: the texts of the clauses. */
  readonly text?: string;
  readonly canBeHeld?: boolean;
  readonly effects?: readonly StandingEffect[];
  readonly words?: readonly string[];
  readonly notes?: readonly string[];
  readonly worth?: number;
}

/** All that the kinds of card have in common. Each kind adds its `move`. */
export abstract class BaseCard implements Card {
  readonly name: string;
  readonly kind: string;
  readonly text: string;
  readonly canBeHeld: boolean;
  readonly effects: readonly StandingEffect[];
  readonly worth: number;
  private readonly wordSet: WordSet;
  private readonly option: Option;

  constructor(private readonly traits: CardTraits) {
    this.name = traits.name;
    this.kind = traits.kind;
    this.text = traits.text ?? traits.clauses.map(({ text }) => text).join(" ");
    this.canBeHeld = traits.canBeHeld ?? true;
    this.effects = traits.effects ?? [];
    this.worth = traits.worth ?? 0;
    this.wordSet = new WordSet(traits.words ?? []);
    this.option = optionFor(this.face);
  }

  abstract move(table: Table, player: CardPlayer): Move;

  get face(): Face {
    return { card: this.name, kind: this.kind, text: this.text };
  }

  get words(): readonly string[] {
    return this.wordSet.words;
  }

  get wordBits(): number {
    return this.wordSet.bits;
  }

  get notes(): readonly string[] {
    return this.traits.notes ?? [];
  }

  branch(move: Move): Branch {
    const { id, label, hint } = this.option;
    return { id, label, hint, move };
  }

  answersTo(wanted: WordSet): boolean {
    return this.wordSet.overlaps(wanted);
  }

  endings(deck: Deck): string[] {
    return this.traits.clauses.flatMap((clause) => clause.endings?.(deck) ?? []);
  }

  objection(deck: Deck): string | undefined {
    return this.traits.clauses.map((clause) => clause.objection?.(deck, this)).find(Boolean);
  }
}

export function isKeeper(card: Card): boolean {
  return card.kind === "keeper";
}

export function namesOf(cards: readonly Card[]): string[] {
  return cards.map((card) => card.name);
}

function optionFor({ card, kind, text }: Face): Option {
  return { id: `card:${card}`, label: card, hint: `${capitalised(kind)}. ${text}`.trim() };
}
