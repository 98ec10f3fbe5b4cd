import type { RandomState } from "../../../engine/dice/random.js";
import type { Character } from "../character/character.js";
import type { Copper } from "../store/money.js";
import type { Pack } from "../store/pack.js";

export const LADDER_LENGTH = 10;

/** A bout that has begun. With the dice as they were at its start, it can be fought to the same point. */
export interface OpenBout {
  readonly wager: Copper;
  /** Both fighters' answers so far. A null is a time-out. */
  readonly answers: readonly (string | null)[];
}

/** Everything that a career carries from one moment to the next, but for the dice. */
export interface CareerRecord {
  readonly gladiator: Character;
  readonly purse: Copper;
  readonly pack: Pack;
  /** The sum of the wagers won. */
  readonly winnings: Copper;
  /** From weak to strong. A champion has none. */
  readonly challengers: readonly Character[];
  /** In a row, on this ladder. */
  readonly wins: number;
  readonly bout?: OpenBout;
  /** Only for a champion: what they wore on reaching the top level. */
  readonly championGear?: readonly string[];
}

export interface SavedCareer extends CareerRecord {
  readonly dice: RandomState;
}
