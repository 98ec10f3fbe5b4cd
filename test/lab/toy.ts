import * as z from "zod";
import { Refusal } from "../../src/index.js";

const SCHEMA = z.strictObject({
  sides: z.number().int().min(2).default(20),
  need: z.number().int().min(1).default(11),
  bonus: z.number().int().default(0),
  colour: z.enum(["red", "green", "blue"]).default("red"),
});

export const chanceOf = ({ sides = 20, need = 11, bonus = 0 }) =>
  Math.min(1, Math.max(0, (sides - need + bonus + 1) / sides));

/** One roll of a die, whose odds anyone can work out. `setup` adds to, or replaces, its parts. */
export function rollGame(setup = () => ({})) {
  return {
    name: "roll",
    scenarios: { even: { about: "Even odds.", scenario: SCHEMA.parse({}) } },
    format: async () => ({ schema: SCHEMA }),
    prepare: (scenario) => ({
      endings: ["win", "loss"],
      measures: ["total", "mood"],
      play: (random) => {
        const total = 1 + random.below(scenario.sides) + scenario.bonus;
        const isWon = total >= scenario.need;
        return { ending: isWon ? "win" : "loss", total, mood: isWon ? "glad" : "sad" };
      },
      ...setup(scenario),
    }),
  };
}

export const PLAYED = rollGame();

/** Its solver declines dice of over 100 sides. */
export const SOLVED = rollGame((scenario) => ({
  solve: async () => {
    if (scenario.sides > 100) throw new Refusal("Too many sides.");
    return { endings: { win: chanceOf(scenario), loss: 1 - chanceOf(scenario) }, measures: {} };
  },
}));
