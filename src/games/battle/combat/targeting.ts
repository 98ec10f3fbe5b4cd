import type { Random } from "../../../engine/dice/random.js";
import type { Character, Targeting } from "../domain/character.js";
import type { TargetRule } from "../scenario/scenario.js";

// These run for every blow, so none of them makes a list.
export const TARGETING: Readonly<Record<TargetRule, Targeting>> = {
  first: firstStanding,
  weakest: byHealth(-1),
  strongest: byHealth(1),
  random: anyStanding,
};

export function firstStanding<One extends Character>(characters: readonly One[]): One {
  for (const character of characters) if (character.isFighting()) return character;
  throw new Error("There is nobody left to pick.");
}

/** Ties go to the first listed. */
function byHealth(direction: number): Targeting {
  return (characters) => {
    let best = firstStanding(characters);
    for (const other of characters) {
      if (other.isFighting() && direction * (other.health - best.health) > 0) best = other;
    }
    return best;
  };
}

/** Rolls nothing if only one is left. `Step` does the same, so both give one game for a seed. */
function anyStanding<One extends Character>(characters: readonly One[], random: Random): One {
  let standing = 0;
  for (const character of characters) if (character.isFighting()) standing++;
  let toPass = standing > 1 ? random.below(standing) : 0;
  for (const character of characters)
    if (character.isFighting() && toPass-- === 0) return character;
  throw new Error("There is nobody left to pick.");
}
