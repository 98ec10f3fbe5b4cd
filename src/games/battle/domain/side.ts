import type { Faction, Introduction } from "./events.js";

/** One side of a fight, however many it has and however they fight. */
export interface Side {
  readonly name: string;
  readonly health: number;
  readonly members: readonly { readonly introduce: () => Introduction }[];
  readonly isFighting: () => boolean;
  /** How many of that faction it has, and how many of those are at 0 health. */
  readonly count: (faction: Faction) => number;
  readonly countFallen: (faction: Faction) => number;
}
