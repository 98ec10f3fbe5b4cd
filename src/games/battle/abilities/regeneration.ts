import { grouped } from "../../../text/words.js";
import type { Ability } from "../combat/ability.js";
import type { Combatant } from "../combat/combatant.js";
import type { HealthGain } from "../combat/events.js";
import type { Fight } from "../domain/character.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly regenerate?: number;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    regenerated: HealthGain;
  }
}

export const regeneration: Ability = {
  keys: {
    fighter: {
      regenerate: {
        about: "Health regained at the start of each of their turns",
        schema: ({ amount }) => amount,
      },
    },
  },
  feature: ({ regenerate = 0 }) => ({
    startTurn: (bearer, fight) => regain(regenerate, bearer, fight),
  }),
  sentences: {
    regenerated: ({ target, amount }, nameOf) =>
      `${nameOf(target)} regenerates ${grouped(amount)}.`,
  },
};

function regain(most: number, bearer: Combatant, fight: Fight): void {
  const amount = bearer.heal(most);
  if (amount === 0) return;
  fight.report?.({ type: "regenerated", target: bearer.id, amount, health: bearer.health });
}
