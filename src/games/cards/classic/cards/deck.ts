import { nearMiss } from "../../../../text/spelling.js";
import type { Deck } from "../model.js";
import { WordSet } from "./word-set.js";

export function endingsOf(deck: Deck): string[] {
  return [...new Set(deck.cards.flatMap((card) => card.endings(deck)))];
}

/** Returns an error message if one of these names or tags matches no card that a player can own. */
export function unknownWord({ cards }: Deck, words: readonly string[]): string | undefined {
  const word = words.find((each) => {
    const wanted = new WordSet([each]);
    return !cards.some((card) => card.answersTo(wanted));
  });
  if (word === undefined) return undefined;
  const known = cards.flatMap((card) => card.words);
  return `names "${word}", but no card that a player can own is called or tagged so${hint(word, known)}`;
}

export function hint(name: string, known: readonly string[]): string {
  const meant = nearMiss(name, known);
  return meant === undefined ? "" : `; did you mean ${meant}?`;
}
