import type { Card, Need, OneOffEffect, StandingEffect } from "../model.js";

/** A card as a scenario lists it. Its kind says what other fields it has. */
export interface CardSpec {
  readonly name: string;
  readonly kind: string;
}

/** Maps each word that a scenario may use to a factory, which takes the value after that word. */
export type Makers<Made> = Readonly<Record<string, (value: never, maker: CardMaker) => Made>>;

/** What a scenario may write for these Makers. */
export type Terms<Words extends Makers<unknown>> = {
  readonly [Word in keyof Words]?: Parameters<Words[Word]> extends []
    ? true
    : Parameters<Words[Word]>[0];
};

export interface CardCatalogue {
  readonly kinds: Makers<Card>;
  readonly needs: Makers<Need>;
  readonly effects: Makers<StandingEffect>;
  readonly oneOffs: Makers<OneOffEffect>;
}

/** Turns a scenario's data into objects. It knows only the words that its catalogue has. */
export class CardMaker {
  constructor(private readonly catalogue: CardCatalogue) {}

  card(spec: CardSpec): Card {
    const [card] = this.made(this.catalogue.kinds, { [spec.kind]: spec });
    if (!card) throw new RangeError(`There is no kind of card called ${spec.kind}.`);
    return card;
  }

  cards(specs: readonly CardSpec[]): Card[] {
    return specs.map((spec) => this.card(spec));
  }

  needs(terms: object): Need[] {
    return this.made(this.catalogue.needs, terms);
  }

  effects(terms: object = {}): StandingEffect[] {
    return this.made(this.catalogue.effects, terms);
  }

  oneOffs(terms: object): OneOffEffect[] {
    return this.made(this.catalogue.oneOffs, terms);
  }

  /** In the catalogue's order, so that the order of a file's keys never changes a game. */
  private made<Made>(makers: Makers<Made>, terms: object): Made[] {
    const values = new Map<string, unknown>(Object.entries(terms));
    const used = Object.entries(makers).filter(([word]) => values.get(word) !== undefined);
    // The schema has checked each value against the type that its maker takes.
    return used.map(([word, make]) => make(values.get(word) as never, this));
  }
}
