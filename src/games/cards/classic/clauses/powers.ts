import { counted } from "../../../../text/words.js";
import { inOrder } from "../cards/action.js";
import { unknownWord } from "../cards/deck.js";
import { WordSet } from "../cards/word-set.js";
import type { Card, Deck, EffectSource, Move, OneOffEffect, Shift } from "../model.js";
import type { StandingEffect, Table } from "../model.js";
import { withFullStop } from "../sentence.js";
import { discarding } from "../table/move.js";
import type { CardPlayer } from "../table/piles.js";
import type { TurnQuota } from "../table/quotas.js";

export class ExtraCards implements StandingEffect {
  readonly text: string;

  constructor(
    private readonly subject: TurnQuota,
    private readonly amount: number,
  ) {
    this.text = `You ${subject} ${counted(amount, "extra card")} a turn.`;
  }

  bonus(_table: Table, _player: CardPlayer, subject: TurnQuota): number {
    return subject === this.subject ? this.amount : 0;
  }
}

/** Turns any one-off effects into a free move. */
export class OnYourTurn implements StandingEffect {
  readonly text: string;

  constructor(readonly offers: readonly OneOffEffect[]) {
    this.text = withFullStop(`Once on your turn you may ${inOrder(offers)}`);
  }

  objection(deck: Deck, card: Card): string | undefined {
    return this.offers.map((oneOff) => oneOff.objection?.(deck, card)).find(Boolean);
  }
}

export class Eats implements StandingEffect {
  readonly text: string;
  readonly note: string;
  private readonly wanted: WordSet;

  constructor(private readonly prey: string) {
    this.text = `If you also have ${prey}, that is discarded at once.`;
    this.note = `eats ${prey}`;
    this.wanted = new WordSet([prey]);
  }

  requiredMove(table: Table, { owner }: EffectSource): Move | undefined {
    const hasPrey = owner && table.countOwned(owner, this.wanted) > 0;
    return hasPrey ? discarding(table.owned(owner, this.wanted)) : undefined;
  }

  objection(deck: Deck, card: Card): string | undefined {
    return card.answersTo(this.wanted) ? "would eat itself" : unknownWord(deck, [this.prey]);
  }

  rulesOut(card: Card): boolean {
    return card.answersTo(this.wanted);
  }
}

export class Wanders implements StandingEffect {
  readonly text = "Moves to the next player whenever the Goal changes.";
  readonly note = "wanders";

  afterGoalChange(table: Table, { card, owner }: EffectSource): Shift[] {
    return owner ? [{ card, to: table.leftOf(owner).front, cause: "the change of Goal" }] : [];
  }
}
