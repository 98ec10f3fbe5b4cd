import { normalizeName } from "../../../../text/words.js";
import type { CardSpec } from "./card-maker.js";

export interface CardScenario {
  readonly name: string;
  readonly players: number;
  readonly rivals: "sensible" | "random";
  readonly turnLimit: number;
  /** The built-in deck to which `cards` are added, or "none". */
  readonly base: string;
  readonly without: readonly string[];
  readonly cards: readonly CardSpec[];
}

/** The built-in decks, by name. */
export type Decks = Readonly<Record<string, readonly CardSpec[]>>;

export const DEFAULTS = {
  name: "Cards at Queen Sophia's Cafeteria",
  players: 4,
  rivals: "sensible",
  turnLimit: 500,
  base: "none",
  without: [],
} as const;

/**
 * Each name in `without` removes only its first match, so a file can replace a card of the base.
 */
export function cardsOf({ base, without, cards }: CardScenario, decks: Decks): CardSpec[] {
  const deck = [...(decks[base] ?? []), ...cards];
  const names = deck.map(({ name }) => normalizeName(name));
  const unwanted = without.map((name) => names.indexOf(normalizeName(name)));
  return deck.filter((_, place) => !unwanted.includes(place));
}
