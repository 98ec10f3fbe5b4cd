import type { Ability } from "../combat/ability.js";
import { MOST_TIMES } from "../scenario/limits.js";
import { hasPlainAttack, NO_PLAIN_ATTACK } from "../scenario/plain-attack.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly attacks?: number;
  }
  interface StepSpec {
    readonly times?: number;
  }
}

export const severalBlows: Ability = {
  keys: {
    fighter: {
      attacks: {
        about: "How many blows the plain attack makes",
        schema: ({ z }) => z.int().min(1).max(MOST_TIMES),
        problem: (fighter) => !hasPlainAttack(fighter) && NO_PLAIN_ATTACK,
      },
    },
    step: {
      times: {
        about: "Repeats the step, picking targets afresh each time",
        schema: ({ z }) => z.int().min(1).max(MOST_TIMES),
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  plainAttack: ({ attacks }) => ({ times: attacks }),
  step: (plan, { times = 1 }) => ({ ...plan, times }),
};
