import { counted } from "../../../../text/words.js";
import { inOrder } from "../cards/action.js";
import { unknownWord } from "../cards/deck.js";
import { WordSet } from "../cards/word-set.js";
import type { Card, Deck, EffectSource, Move, StandingEffect, Table, TurnQuota } from "../model.js";
import type { CardMaker, Makers } from "../scenario/card-maker.js";
import { withFullStop } from "../sentence.js";
import { discarding } from "../table/move.js";

export const POWERS = {
  extraDraws: (count: number) => extraCards("draw", count),
  extraPlays: (count: number) => extraCards("play", count),
  /** Turns any one-off effects into a free move. */
  onYourTurn: (oneOffs: object, maker: CardMaker) => {
    const offers = maker.oneOffs(oneOffs);
    return {
      text: withFullStop(`Once on your turn you may ${inOrder(offers)}`),
      offers,
      objection: (deck, card) => offers.map((it) => it.objection?.(deck, card)).find(Boolean),
    };
  },
  eats: (prey: string): StandingEffect => new Eats(prey),
  wanders: () => ({
    text: "Moves to the next player whenever the Goal changes.",
    note: "wanders",
    afterGoalChange: (table, { card, owner }) =>
      owner ? [{ card, to: table.leftOf(owner).front, cause: "the change of Goal" }] : [],
  }),
} satisfies Makers<StandingEffect>;

function extraCards(subject: TurnQuota, amount: number): StandingEffect {
  return {
    text: `You ${subject} ${counted(amount, "extra card")} a turn.`,
    bonus: (_table, _player, asked) => (asked === subject ? amount : 0),
  };
}

class Eats implements StandingEffect {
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
