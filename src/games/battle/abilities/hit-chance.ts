import { Percentage } from "../../../engine/percentage.js";
import type { Ability } from "../combat/ability.js";
import { type Accuracy, LANDED, MISSED } from "../combat/accuracy.js";
import { landingProblem } from "../scenario/aim.js";
import { hasPlainAttack, NO_PLAIN_ATTACK } from "../scenario/plain-attack.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly hit?: string;
  }
  interface StepSpec {
    readonly hit?: string;
  }
}

export const hitChance: Ability = {
  keys: {
    fighter: {
      hit: {
        about: "The chance that the plain attack lands, whatever the armour",
        schema: ({ percentage }) => percentage,
        problem: (fighter) => !hasPlainAttack(fighter) && NO_PLAIN_ATTACK,
      },
    },
    step: {
      hit: {
        about: "The chance that it lands, whatever the armour",
        schema: ({ percentage }) => percentage,
        problem: landingProblem,
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  plainAttack: ({ hit }) => ({ hit }),
  step: (plan, { hit = "100%" }) => ({ ...plan, accuracy: byChance(Percentage.parse(hit)) }),
};

/** There is no d20, so the blow is never critical. */
function byChance(chance: Percentage): Accuracy {
  return {
    test: (_actor, _target, random) => (chance.happens(random) ? LANDED : MISSED),
    chances: () => [
      [LANDED, chance.fraction],
      [MISSED, 1 - chance.fraction],
    ],
  };
}
