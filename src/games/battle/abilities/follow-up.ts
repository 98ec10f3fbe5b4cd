import type { Ability } from "../combat/ability.js";
import type { Contact, Step, StepPlan } from "../combat/step.js";
import { recipientsOf } from "../scenario/aim.js";
import { MOST_TIMES } from "../scenario/limits.js";
import type { StepSpec } from "../scenario/scenario.js";

declare module "../scenario/scenario.js" {
  interface StepSpec {
    readonly then?: StepSpec;
  }
}

export const followUp: Ability = {
  keys: {
    step: {
      then: {
        about: "A further step, at each target that this one lands on",
        schema: ({ step }) => step,
        problem,
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  step: withFollowUp,
};

function problem(step: StepSpec): string | undefined {
  const { targets, to = "self", attack, hit, save } = step.then ?? {};
  if (targets !== undefined || to !== "self")
    return "goes to each target that the step lands on, so it takes no targets, and to: only self";
  if (recipientsOf(step) !== "foes" && (attack ?? hit ?? save) !== undefined)
    return "always lands on one's own side, so it takes no attack, hit or save";
  return repeatsOf(step) > MOST_TIMES
    ? `would come over ${MOST_TIMES} times, the limit`
    : undefined;
}

function repeatsOf({ times = 1, then }: StepSpec): number {
  return then ? times * repeatsOf(then) : times;
}

function withFollowUp(plan: StepPlan, step: StepSpec, compile: (step: StepSpec) => Step): StepPlan {
  const { then = {} } = step;
  // Healing that follows a blow is for the one who struck it.
  const to = recipientsOf(step) === "foes" ? recipientsOf(then) : (then.to ?? "allies");
  const further = compile({ ...then, to });
  const follow = ({ actor, target, landing, fight }: Contact): void => {
    if (landing.hit) further.performAt(to === "self" ? actor : target, actor, fight);
  };
  return { ...plan, effects: [...plan.effects, follow] };
}
