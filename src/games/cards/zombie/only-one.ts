import type { Card } from "../classic/cards/card.js";
import type { Deck } from "../classic/cards/deck.js";
import type { Effect } from "../classic/clauses/clause.js";

/** For an effect that a deck may have only once: the card before this one that has it too. */
export function earlierCardWith(kind: new () => Effect, deck: Deck, card: Card): Card | undefined {
  const first = deck.cards.find(({ effects }) => effects.some((effect) => effect instanceof kind));
  return first === card ? undefined : first;
}
