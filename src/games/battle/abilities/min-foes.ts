import type { Ability } from "../combat/ability.js";
import type { Side } from "../domain/character.js";
import { MOST_IN_GROUP } from "../scenario/limits.js";

declare module "../scenario/scenario.js" {
  interface ActionSpec {
    readonly minFoes?: number;
  }
}

export const minFoes: Ability = {
  keys: {
    action: {
      minFoes: {
        about: "It is ready only while at least this many opponents stand",
        schema: ({ z }) => z.int().min(1).max(MOST_IN_GROUP),
      },
    },
  },
  condition: ({ minFoes = 1 }) => ({
    isMet: (actor, fight) => standingOn(fight.opponentsOf(actor)) >= minFoes,
  }),
};

function standingOn(side: Side): number {
  return side.count((member) => member.isFighting());
}
