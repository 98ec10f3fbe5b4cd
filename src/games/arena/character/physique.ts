import type { Random } from "../../../engine/dice/random.js";
import { type AbilityId, type Scores, scoresFrom } from "../stats/abilities.js";
import { formula } from "../stats/formula.js";
import { type Identity, milestones } from "./character.js";
import { CLASSES } from "./classes.js";
import { RACES } from "./races.js";

export type Physique = Pick<Identity, "height" | "weight" | "age">;
export type Origin = Pick<Identity, "class" | "race" | "gender">;

/** In inches, and in pounds. */
export const HEIGHTS = { least: 24, most: 108 };
export const WEIGHTS = { least: 15, most: 800 };

const BODILY: readonly AbilityId[] = ["strength", "dexterity", "constitution"];
const LOWEST_SCORE = 1;
const LOWEST_INTELLIGENCE = 3;

export function rollPhysique(origin: Origin, random: Random): Physique {
  return physiqueBy(origin, (text) => formula(text).dice.roll(random));
}

export function averagePhysique(origin: Origin): Physique {
  return physiqueBy(origin, (text) => Math.floor(formula(text).mean));
}

function physiqueBy(origin: Origin, roll: (dice: string) => number): Physique {
  const { frames, heightDice, weightDice, adultAge, ageDice } = RACES[origin.race];
  const { inches, pounds } = frames[origin.gender];
  const growth = roll(heightDice);
  const weight = pounds + growth * roll(weightDice);
  const age = adultAge + roll(ageDice[CLASSES[origin.class].schooling]);
  return { height: inches + growth, weight, age };
}

/** What race and age make of the scores that were rolled. */
export function adjustedScores(rolled: Scores, { race, age }: Identity): Scores {
  const { adjustments, ageing } = RACES[race];
  const stages = milestones(age, ageing);
  return scoresFrom((ability) => {
    const score = rolled[ability] + (adjustments[ability] ?? 0) + ageChange(ability, stages);
    return Math.max(score, ability === "intelligence" ? LOWEST_INTELLIGENCE : LOWEST_SCORE);
  });
}

/** The body loses 1, then 2 more, then 3 more. The mind gains 1 each time. */
function ageChange(ability: AbilityId, stages: number): number {
  return BODILY.includes(ability) ? (-stages * (stages + 1)) / 2 : stages;
}
