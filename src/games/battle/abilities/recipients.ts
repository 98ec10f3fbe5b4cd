import type { Ability } from "../combat/ability.js";
import { recipientsOf } from "../scenario/aim.js";

declare module "../scenario/scenario.js" {
  interface StepSpec {
    readonly to?: "foes" | "self" | "allies";
  }
}

export const recipients: Ability = {
  keys: {
    step: {
      to: {
        about: "Whom it goes to. Left out: foes, or self for a heal",
        schema: ({ z }) => z.enum(["foes", "self", "allies"]),
      },
    },
  },
  step: (plan, step) => ({ ...plan, to: recipientsOf(step) }),
};
