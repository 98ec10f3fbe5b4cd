import type { CharacterSheet } from "../character/character.js";
import { copperIn } from "../gear/money.js";
import { wealthOf } from "../training/outfitter.js";

export const EDITION_NUMBERS = [1, 2] as const;
export type EditionNumber = (typeof EDITION_NUMBERS)[number];

/** Each adds `extra` points to the usual handicap of the gladiator's class, up to `most` in all. */
export const DIFFICULTIES = {
  easy: { extra: 3, most: Infinity, about: "challengers are poorer and greener still" },
  normal: { extra: 0, most: Infinity, about: "sound play wins most bouts, with any class" },
  hard: { extra: -2, most: Infinity, about: "challengers are abler and better armed" },
  merciless: { extra: -4, most: 0, about: "no handicap at all: no challenger is made weaker" },
};
export type Difficulty = keyof typeof DIFFICULTIES;

export const LEAGUES = {
  open: { about: "no house limit, so a winning purse soon buys anything" },
  limited: { about: "the house limit rises with the level, so gear stays a choice" },
};
export type League = keyof typeof LEAGUES;

export const LADDER_LENGTH = 10;

/** Fine adjustments to the challengers, on top of the difficulty. */
export interface Opposition {
  /** Points of advantage. Each undoes one point of handicap. */
  readonly edge: number;
  /** Their gear's worth, in percent of the usual. */
  readonly wealth: number;
}

/** What a career is played under. Its save keeps them. */
export interface CareerTerms {
  readonly edition: EditionNumber;
  readonly difficulty: Difficulty;
  readonly league: League;
  readonly challengers: Opposition;
  readonly roundLimit: number;
}

export const USUAL_TERMS: CareerTerms = {
  edition: 2,
  difficulty: "normal",
  league: "open",
  challengers: { edge: 0, wealth: 100 },
  roundLimit: 100,
};

/** Copies the terms out of a scenario, without its other fields. */
export function termsIn(source: CareerTerms): CareerTerms {
  const { edition, difficulty, league, challengers, roundLimit } = source;
  return { edition, difficulty, league, challengers, roundLimit };
}

/** More than a ladder's ten, because the wins before a defeat are paid too. */
const WINS_A_LEVEL = 15;

/** In copper, rounded down to whole gold. `WINS_A_LEVEL` such wins pay a level's gain in wealth. */
export function houseLimit(league: League, { class: name, level }: CharacterSheet): number {
  if (league === "open") return Infinity;
  const gain = wealthOf(name, level + 1) - (level > 1 ? wealthOf(name, level) : 0);
  return copperIn(Math.floor(gain / copperIn(WINS_A_LEVEL)));
}
