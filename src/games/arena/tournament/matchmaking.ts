import type { Character } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { wealthOf, worthOf } from "../training/outfitter.js";
import { LADDER_LENGTH } from "./record.js";

/** A scenario's say in how hard the challengers are. */
export interface Opposition {
  /** Points of advantage. Each adds 1 to every ability score, and a quarter to wealth. */
  readonly edge: number;
  /** Their gear's worth, in percent of the usual. */
  readonly wealth: number;
}

/** What one challenger is made from. */
export interface Calibre {
  readonly level: number;
  /** Best first. */
  readonly scores: readonly number[];
  /** What one of this class has to spend on gear, in copper. */
  readonly budget: (name: ClassName) => number;
}

/** The last challenger's scores, before handicaps. */
const BEST_SCORES = [16, 14, 14, 12, 10, 8];
/** How far the first challenger's scores fall short of the last's. */
const SCORE_SPREAD = 3;
/** Each point on their scores multiplies their wealth by this. */
const WEALTH_A_POINT = 1.25;
/** The share of the worth of the gladiator's gear that challengers are never short of. */
const RIVALRY = 0.8;
const LOWEST_SCORE = 3;

/**
 * The points taken from the challengers at levels 1, 10 and 19. Classes come into their
 * strength at different times, so each is matched by its own. Found by sweeping `challengers.edge`.
 */
const HANDICAPS: Readonly<
  Record<ClassName, readonly [first: number, middle: number, last: number]>
> = {
  barbarian: [-3.5, -0.5, 0],
  bard: [1.7, 2.5, 4.8],
  cleric: [0.6, 0, 0.5],
  druid: [1.6, 1.2, 1.5],
  fighter: [-1.7, -0.7, 0.5],
  monk: [0, 1.2, 3.6],
  paladin: [-1, 0, 2],
  ranger: [1.2, 1.2, 2.8],
  rogue: [2.3, 2.2, 4.8],
  sorcerer: [3.9, 2, 3],
  wizard: [4, 2, 3],
};

export function calibreOf(gladiator: Character, rung: number, opposition: Opposition): Calibre {
  const height = rung / (LADDER_LENGTH - 1);
  const shift = opposition.edge - handicapFor(gladiator) - between(SCORE_SPREAD, 0, height);
  const scores = BEST_SCORES.map((score) => Math.max(LOWEST_SCORE, Math.round(score + shift)));
  const means = (WEALTH_A_POINT ** shift * opposition.wealth) / 100;
  return { level: gladiator.level, scores, budget: (name) => means * stakeFor(name, gladiator) };
}

/** Wagers make a gladiator rich long before their level would, and rich gladiators draw rich rivals. */
function stakeFor(name: ClassName, { level, gear }: Character): number {
  return Math.max(wealthOf(name, level), RIVALRY * worthOf(gear));
}

function handicapFor({ class: name, level }: Character): number {
  const [first, middle, last] = HANDICAPS[name];
  return between(middle, level < 10 ? first : last, Math.abs(level - 10) / 9);
}

function between(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}
