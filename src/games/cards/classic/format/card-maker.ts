import type { Card } from "../cards/card.js";

import type { Deed, Effect, Need } from "../clauses/clause.js";

/** A card as a scenario lists it. Its kind says what other fields it has. */
export interface CardSpec {
  readonly name: string;
  readonly kind: string;
}

/** For each word that a scenario may use, how to make the thing from the value that follows it. */
type Makers<Made> = Readonly<Record<string, (value: never, maker: CardMaker) => Made>>;

/** What a scenario may write for these Makers. */
export type Terms<Words extends Makers<unknown>> = {
  readonly [Word in keyof Words]?: Parameters<Words[Word]> extends []
    ? true
    : Parameters<Words[Word]>[0];
};

export interface Catalogue {
  readonly kinds: Makers<Card>;
  readonly needs: Makers<Need>;
  readonly effects: Makers<Effect>;
  readonly deeds: Makers<Deed>;
}

/** Turns a scenario's data into objects. It knows only the words that its Catalogue has. */
export class CardMaker {
  constructor(private readonly catalogue: Catalogue) {}

  cards(specs: readonly CardSpec[]): Card[] {
    const { kinds } = this.catalogue;
    return specs.flatMap((spec) => this.made(kinds, { [spec.kind]: spec }));
  }

  needs(terms: object): Need[] {
    return this.made(this.catalogue.needs, terms);
  }

  effects(terms: object = {}): Effect[] {
    return this.made(this.catalogue.effects, terms);
  }

  deeds(terms: object): Deed[] {
    return this.made(this.catalogue.deeds, terms);
  }

  /** In the catalogue's order, so that the order of a file's keys never changes a game. */
  private made<Made>(makers: Makers<Made>, terms: object): Made[] {
    const made: Made[] = [];
    for (const word in makers)
      if (terms[word as never] !== undefined)
        made.push(makers[word]?.(terms[word as never], this) as Made);
    return made;
  }
}
