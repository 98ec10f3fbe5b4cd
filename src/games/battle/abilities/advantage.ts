import type { Ability } from "../combat/ability.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly advantage?: boolean;
    readonly disadvantage?: boolean;
  }
}

export const advantage: Ability = {
  keys: {
    fighter: {
      advantage: {
        about: "Their d20 attacks take the better of two rolls",
        schema: ({ z }) => z.boolean(),
      },
      disadvantage: {
        about: "Their d20 attacks take the worse of two rolls",
        schema: ({ z }) => z.boolean(),
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  feature: (fighter) => ({
    bonus: (stat) => ((stat === "advantage" || stat === "disadvantage") && fighter[stat] ? 1 : 0),
  }),
};
