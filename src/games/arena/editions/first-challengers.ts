import type { CharacterSheet, Identity } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import type { Scores } from "../stats/abilities.js";
import { assigned } from "../training/levelling.js";
import { between, budgetAt, type Calibre, type Entrant } from "./edition.js";

/** The last challenger's scores, before handicaps. */
const BEST_SCORES = [16, 14, 14, 12, 10, 8];
/** How far the first challenger's scores fall short of the last's. */
const SCORE_SPREAD = 3;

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

/** Eases a ladder by lowering the challengers' ability scores, and their wealth with them. */
export function firstCalibreOf(entrant: Entrant, height: number): Calibre {
  const { edge } = entrant.terms.challengers;
  const shift = edge - handicapFor(entrant.gladiator) - between(SCORE_SPREAD, 0, height);
  const scores = BEST_SCORES.map((score) => Math.max(LOWEST_SCORE, Math.round(score + shift)));
  const scoresOf = (who: Identity): Scores => adjustedScores(assigned(who.class, scores), who);
  return { physiqueOf: averagePhysique, scoresOf, budgetOf: budgetAt(shift, entrant), tries: 4 };
}

function handicapFor({ class: name, level }: CharacterSheet): number {
  const [first, middle, last] = HANDICAPS[name];
  return between(middle, level < 10 ? first : last, Math.abs(level - 10) / 9);
}
