import type { Card, Deck, StandingEffect } from "../classic/model.js";

type EffectClass = new () => StandingEffect;

/** For an effect that a deck may have only once: the card before this one that has it too. */
export function earlierCardWith(kind: EffectClass, deck: Deck, card: Card): Card | undefined {
  const first = deck.cards.find(({ effects }) => effects.some((effect) => effect instanceof kind));
  return first === card ? undefined : first;
}
