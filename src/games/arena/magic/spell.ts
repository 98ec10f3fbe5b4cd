import type { SpellEffect } from "../combat/spell-effect.js";
import type { Stat } from "../stats/effects.js";

export const SCHOOLS = [
  "abjuration",
  "conjuration",
  "enchantment",
  "evocation",
  "illusion",
  "necromancy",
  "transmutation",
] as const;
type School = (typeof SCHOOLS)[number];

/** Sorcerers and wizards share the arcane list. */
export type SpellList = "arcane" | "bard" | "cleric" | "druid" | "paladin" | "ranger";

export interface Spell {
  readonly name: string;
  readonly about: string;
  readonly school: School;
  readonly levels: Readonly<Partial<Record<SpellList, number>>>;
  readonly effect: SpellEffect;
  /** Spell resistance can stop it. */
  readonly resistible?: true;
  /** It needs no gestures, so armour cannot spoil it. */
  readonly wordsOnly?: true;
  /** It takes a whole round to cast. */
  readonly slow?: true;
}

/** The bonuses that help a save against it. */
export function wardsAgainst({ school }: Spell): Stat[] {
  return ["saves against spells", `saves against ${school}`];
}
