import { counted, normalizeName } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import type { Deck } from "../cards/deck.js";
import { discarding, type Move, type Shift } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Allowance } from "../table/quotas.js";
import type { Deed, Effect, Scene } from "./clause.js";

export class Bonus implements Effect {
  readonly text: string;

  constructor(
    private readonly subject: Allowance,
    private readonly amount: number,
  ) {
    this.text = `You ${subject} ${counted(amount, "extra card")} a turn.`;
  }

  bonus(_scene: Scene, _player: Player, subject: Allowance): number {
    return subject === this.subject ? this.amount : 0;
  }
}

/** Turns any Deeds into a free move. */
export class OnYourTurn implements Effect {
  readonly text: string;

  constructor(readonly offers: readonly Deed[]) {
    this.text = `Once on your turn you may ${offers.map((deed) => deed.text).join(", then ")}.`;
  }

  objection(deck: Deck, card: Card): string | undefined {
    return this.offers.map((deed) => deed.objection?.(deck, card)).find(Boolean);
  }
}

export class Eats implements Effect {
  readonly text: string;
  private readonly word: string;

  constructor(private readonly prey: string) {
    this.text = `If you also have ${prey}, that is discarded at once.`;
    this.word = normalizeName(prey);
  }

  demand({ table, card }: Scene): Move | undefined {
    const eaten = table.cardsIn(table.placeOf(card)).filter((other) => other.answersTo(this.word));
    return eaten.length > 0 ? discarding(eaten) : undefined;
  }

  note(): string {
    return `eats ${this.prey}`;
  }

  objection(deck: Deck, card: Card): string | undefined {
    return card.answersTo(this.word) ? "would eat itself" : deck.lacking([this.prey]);
  }
}

export class Wanders implements Effect {
  readonly text = "Moves to the next player whenever the Goal changes.";

  afterGoalChange({ table, card, owner }: Scene): Shift[] {
    return owner ? [{ card, to: table.leftOf(owner).front }] : [];
  }

  note(): string {
    return "wanders";
  }
}
