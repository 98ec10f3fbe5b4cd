import type { Ability } from "../combat/ability.js";
import { recipientsOf } from "../scenario/aim.js";
import { MOST_IN_GROUP } from "../scenario/limits.js";

declare module "../scenario/scenario.js" {
  interface StepSpec {
    readonly targets?: number | "all";
  }
}

export const areas: Ability = {
  keys: {
    step: {
      targets: {
        about: "How many different ones it goes to, or all",
        schema: ({ z }) => z.union([z.int().min(1).max(MOST_IN_GROUP), z.literal("all")]),
        problem: (step) =>
          step.targets !== 1 &&
          recipientsOf(step) === "self" &&
          "the step goes to the fighter alone; add to: allies",
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  step: (plan, { targets = 1 }) => ({ ...plan, targets: targets === "all" ? Infinity : targets }),
};
