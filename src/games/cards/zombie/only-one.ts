import type { Card, Deck, StandingEffect } from "../classic/model.js";

type Test = (effect: StandingEffect) => boolean;

/** For an effect that a deck may have only once: finds an earlier card that has it too. */
export function earlierCardWith(test: Test, deck: Deck, card: Card): Card | undefined {
  const first = deck.cards.find(({ effects }) => effects.some(test));
  return first === card ? undefined : first;
}
