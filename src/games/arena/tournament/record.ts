import type { RandomState } from "../../../engine/dice/random.js";
import type { CharacterSheet } from "../character/character.js";
import type { ArenaEdition } from "../editions/edition.js";
import { EDITIONS } from "../editions/editions.js";
import type { CareerTerms, EditionNumber } from "../editions/terms.js";
import type { Copper } from "../gear/money.js";
import type { Pack } from "../gear/pack.js";

/** A bout that has begun. Its answers, with the dice from its start, replay it to the same point. */
export interface OpenBout {
  readonly wager: Copper;
  /** Both fighters' answers so far. A null is a time-out. */
  readonly answers: readonly (string | null)[];
}

/** The whole state of a career, except for the dice. */
export interface CareerRecord {
  readonly gladiator: CharacterSheet;
  readonly purse: Copper;
  readonly pack: Pack;
  /** The sum of the wagers won. */
  readonly winnings: Copper;
  /** The sum of the wagers lost. A version 1 save has neither this nor `start` nor `terms`. */
  readonly losses?: Copper;
  /** The level that the career began at, and the gold if that was set by hand. */
  readonly start?: { readonly level: number; readonly gold?: number };
  readonly terms?: CareerTerms;
  /** From weak to strong. A champion has none. */
  readonly challengers: readonly CharacterSheet[];
  /** In a row, on this ladder. */
  readonly wins: number;
  readonly bout?: OpenBout;
  /** Only for a champion: what they wore on reaching the top level. */
  readonly championGear?: readonly string[];
}

export interface SavedCareer extends CareerRecord {
  readonly dice: RandomState;
}

/** A version 1 save finishes its ladder under edition 1. */
export function editionNumberOf({ terms }: CareerRecord): EditionNumber {
  return terms?.edition ?? 1;
}

export function editionOf(record: CareerRecord): ArenaEdition {
  return EDITIONS[editionNumberOf(record)];
}

/** The sums of the wagers won and lost. A career that began in a version 1 save has no `losses`. */
export type Takings = Pick<CareerRecord, "winnings" | "losses">;

/** The wagers won, less those lost as far as they are known. */
export function netWinnings({ winnings, losses = "0" }: Takings): bigint {
  return BigInt(winnings) - BigInt(losses);
}
