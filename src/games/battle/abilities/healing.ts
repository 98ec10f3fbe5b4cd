import { Dice } from "../../../engine/dice/dice.js";
import { Percentage } from "../../../engine/percentage.js";
import { grouped } from "../../../text/words.js";
import type { Ability } from "../combat/ability.js";
import type { Combatant } from "../combat/combatant.js";
import type { HealthGain } from "../combat/events.js";
import type { Contact, StepPlan } from "../combat/step.js";
import type { Character } from "../domain/character.js";
import { recipientsOf } from "../scenario/aim.js";
import type { StepSpec } from "../scenario/scenario.js";

declare module "../scenario/scenario.js" {
  interface StepSpec {
    readonly heal?: string;
    readonly below?: string;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    healed: HealthGain & { readonly actor: number };
  }
}

export const healing: Ability = {
  keys: {
    step: {
      heal: {
        about: "Dice of health, rolled for each recipient",
        schema: ({ dice }) => dice,
        problem: ({ damage }) => damage !== undefined && "cannot share a step with damage",
        isEffect: true,
      },
      below: {
        about: "The healing goes to those under this share of full health. Left out: 50%",
        schema: ({ percentage }) => percentage,
        problem: ({ heal }) => heal === undefined && "works only beside heal",
      },
    },
  },
  step: withHealing,
  sentences: {
    healed: ({ target, amount }, nameOf) => `${nameOf(target)} is healed for ${grouped(amount)}.`,
  },
};

function withHealing(plan: StepPlan, step: StepSpec): StepPlan {
  const dice = Dice.parse(step.heal ?? "0");
  const threshold = Percentage.parse(step.below ?? "50%");
  const accepts = (target: Combatant): boolean =>
    target.canBeHealed() && threshold.exceeds(target.health, target.fullHealth);
  const effects = [...plan.effects, (contact: Contact): void => heal(dice, contact)];
  return { ...plan, to: recipientsOf(step), accepts, priority: neediest, effects };
}

/** Picks the lowest share of full health. Ties go to the first listed. */
function neediest<One extends Character>(characters: readonly One[]): One {
  const share = ({ health, fullHealth }: Character): number => health / fullHealth;
  return characters.reduce((best, other) => (share(other) < share(best) ? other : best));
}

function heal(dice: Dice, { actor, target, landing, fight }: Contact): void {
  if (!landing.hit) return;
  const amount = target.heal(dice.roll(fight.random));
  const { id, health } = target;
  fight.report?.({ type: "healed", actor: actor.id, target: id, amount, health });
}
