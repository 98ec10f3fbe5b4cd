import { nearMiss } from "../../../../text/spelling.js";
import { normalizeName } from "../../../../text/words.js";
import type { Card } from "./card.js";

/** All the cards of a scenario, taken together, and how many play with them. */
export class Deck {
  constructor(
    readonly cards: readonly Card[],
    readonly seats: number,
  ) {}

  endings(): string[] {
    return [...new Set(this.cards.flatMap((card) => card.endings(this)))];
  }

  /** An objection, if one of these names or tags fits no card that a player could own. */
  lacking(names: readonly string[]): string | undefined {
    const name = names.find(
      (each) => !this.cards.some((card) => card.answersTo(normalizeName(each))),
    );
    if (name === undefined) return undefined;
    const known = this.cards.flatMap((card) => card.words);
    return `names "${name}", but no card that a player can own is called or tagged so${hint(name, known)}`;
  }
}

export function hint(name: string, known: readonly string[]): string {
  const meant = nearMiss(name, known);
  return meant === undefined ? "" : `; did you mean ${meant}?`;
}
