import { endingsOf } from "../cards/deck.js";
import { hasMemory } from "../cards/rule.js";
import type { Card } from "../model.js";
import type { CardMaker, CardSpec } from "./card-maker.js";

/** Supplies the cards for each game. Stateless cards are shared; the others are made again. */
export class CardSupply {
  private readonly sources: readonly (() => Card)[];

  constructor(specs: readonly CardSpec[], maker: CardMaker) {
    this.sources = specs.map((spec) => {
      const card = maker.card(spec);
      return hasMemory(card) ? () => maker.card(spec) : () => card;
    });
  }

  cardsForGame(): Card[] {
    return this.sources.map((source) => source());
  }

  endings(seats: number): string[] {
    return endingsOf({ cards: this.cardsForGame(), seats });
  }
}
