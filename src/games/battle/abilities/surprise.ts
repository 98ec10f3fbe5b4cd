import type { Ability, FightSetting } from "../combat/ability.js";
import type { Fight, Side } from "../domain/character.js";
import type { FightRules } from "../domain/encounter.js";
import type { SideWord } from "../scenario/scenario.js";
import { meansHeroes, SIDE_WORDS } from "../scenario/side-words.js";

declare module "../scenario/scenario.js" {
  interface EncounterSpec {
    readonly surprised?: SideWord;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    surprised: { readonly side: "hero" | "foe" };
  }
}

export const surprise: Ability = {
  keys: {
    encounter: {
      surprised: {
        about: "The side that gets no turn in round 1: party or enemies",
        schema: ({ z }) => z.enum(SIDE_WORDS),
      },
    },
  },
  neverStalls: true,
  ordersTurnsOnly: true,
  fight: withSurprise,
  sentences: {
    surprised: ({ side }) =>
      `The ${side === "hero" ? "party is" : "enemies are"} surprised: no turn in round 1.`,
  },
};

function withSurprise(inner: FightRules, { encounter: { surprised } }: FightSetting): FightRules {
  if (surprised === undefined) return inner;
  const playRound = (order: readonly Side[], fight: Fight, round: number): void =>
    inner.playRound(
      round === 1 ? alert(order, meansHeroes(surprised), fight) : order,
      fight,
      round,
    );
  return { ...inner, playRound };
}

function alert(order: readonly Side[], heroesAreSurprised: boolean, fight: Fight): Side[] {
  fight.report?.({ type: "surprised", side: heroesAreSurprised ? "hero" : "foe" });
  return order.filter((side) => side.isHero() !== heroesAreSurprised);
}
