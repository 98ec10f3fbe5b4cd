import type { Character } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { LADDER_LENGTH } from "./record.js";

/** A scenario's say in how hard the challengers are. */
export interface Opposition {
  /** Added to each of their ability scores. */
  readonly edge: number;
  /** Their gear's worth, in percent of the usual. */
  readonly wealth: number;
}

/** What one challenger is made from. */
export interface Calibre {
  readonly level: number;
  /** Best first. */
  readonly scores: readonly number[];
  /** Their share of the usual wealth of the level. */
  readonly means: number;
}

/** The last challenger's scores, before handicaps. */
const BEST_SCORES = [16, 14, 14, 12, 10, 8];
/** How far the first challenger's scores fall short of the last's. */
const SCORE_SPREAD = 3;
const LEAST_MEANS = 0.4;
const LOWEST_SCORE = 3;

/**
 * What is taken from the challengers' scores at level 1, and at level 19. Classes come into their
 * strength at different times, so each is matched by its own. Found by sweeping `challengers.edge`.
 */
const HANDICAPS: Readonly<Record<ClassName, readonly [first: number, last: number]>> = {
  barbarian: [2, 2],
  bard: [2, 2],
  cleric: [2, 2],
  druid: [2, 2],
  fighter: [2, 2],
  monk: [2, 2],
  paladin: [2, 2],
  ranger: [2, 2],
  rogue: [2, 2],
  sorcerer: [2, 2],
  wizard: [2, 2],
};

export function calibreOf(gladiator: Character, rung: number, opposition: Opposition): Calibre {
  const height = rung / (LADDER_LENGTH - 1);
  const shift = opposition.edge - handicapFor(gladiator) - between(SCORE_SPREAD, 0, height);
  const scores = BEST_SCORES.map((score) => Math.max(LOWEST_SCORE, Math.round(score + shift)));
  const means = (between(LEAST_MEANS, 1, height) * opposition.wealth) / 100;
  return { level: gladiator.level, scores, means };
}

function handicapFor({ class: name, level }: Character): number {
  const [first, last] = HANDICAPS[name];
  return between(first, last, (level - 1) / 18);
}

function between(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}
