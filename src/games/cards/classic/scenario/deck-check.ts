import type { FormatWarning } from "../../../../engine/format.js";
import { counted, normalizeName } from "../../../../text/words.js";
import { endingsOf, hint } from "../cards/deck.js";
import type { Card, Deck } from "../model.js";
import { OPENING_HAND } from "../play/match.js";
import type { CardMaker, CardSpec } from "./card-maker.js";
import { type CardScenario, cardsOf, type Decks } from "./scenario.js";

export const MOST_CARDS = 250;

/** Finds the faults that show only when the cards of a deck are taken together. */
export class DeckCheck {
  private readonly specs: readonly CardSpec[];
  private readonly deck: Deck;

  constructor(
    private readonly scenario: CardScenario,
    private readonly decks: Decks,
    maker: CardMaker,
  ) {
    this.specs = cardsOf(scenario, decks);
    this.deck = { cards: maker.cards(this.specs), seats: scenario.players };
  }

  problems(): FormatWarning[] {
    const noEnding = endingsOf(this.deck).length === 0 && "the deck has no Goal, so nobody can win";
    const message = this.wrongSize(this.deck) ?? noEnding;
    const invalid = this.objections((card) => card.objection(this.deck));
    const ofCards = [...this.unknownOmissions(), ...this.twins(), ...invalid];
    return message ? [...ofCards, { path: ["cards"], message }] : ofCards;
  }

  /** These are no part of the schema, so that a recording of such a deck still opens. */
  contradictions(): FormatWarning[] {
    return this.objections((card) => card.contradiction?.(this.deck));
  }

  private wrongSize({ cards, seats: players }: Deck): string | undefined {
    const held = cards.filter((card) => card.canBeHeld);
    const least = (OPENING_HAND + 1) * players;
    if (cards.length > MOST_CARDS) return `the deck passes the limit of ${MOST_CARDS} cards`;
    if (held.length >= least) return undefined;
    const has = `the deck has ${counted(held.length, "card")} that can be held in a hand`;
    return `${has}, and ${players} players need ${least}; list more, or name a deck as base`;
  }

  private unknownOmissions(): FormatWarning[] {
    const names = cardsOf({ ...this.scenario, without: [] }, this.decks).map(({ name }) => name);
    const { without } = this.scenario;
    return without.flatMap((name, index) => {
      if (names.some((known) => normalizeName(known) === normalizeName(name))) return [];
      const message = `the deck has no card called "${name}"${hint(name, names)}`;
      return { path: ["without", index], message };
    });
  }

  private twins(): FormatWarning[] {
    const names = this.specs.map(({ name }) => normalizeName(name));
    const twins = this.specs.filter(
      ({ name }, index) => names.indexOf(normalizeName(name)) < index,
    );
    const advice = "rename it, or take the other out by listing the name in without";
    return twins.map((spec) => this.blame(spec, `is in the deck twice; ${advice}`));
  }

  private objections(of: (card: Card) => string | undefined): FormatWarning[] {
    const objections = this.deck.cards.map(of);
    return this.specs.flatMap((spec, index) => {
      const objection = objections[index];
      return objection ? this.blame(spec, objection) : [];
    });
  }

  /**
   * A card of the base deck has no line in the file, so the error points at the key that changed
   * it.
   */
  private blame(spec: CardSpec, fault: string): FormatWarning {
    const { cards, without } = this.scenario;
    if (cards.includes(spec))
      return { path: ["cards", cards.indexOf(spec)], message: `it ${fault}` };
    return { path: [without.length > 0 ? "without" : "cards"], message: `"${spec.name}" ${fault}` };
  }
}
