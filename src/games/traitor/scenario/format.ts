import * as z from "zod";
import type { Format } from "../../../engine/format.js";
import { ATLANTIS, type TraitorScenario, type Verb } from "./scenario.js";

const amount = z.int().min(1).max(1_000_000);

/** Every cost is above 0, so the countdown ends every game. */
function cost(verb: Verb, description: string, ...aliases: string[]): z.ZodDefault<z.ZodInt> {
  return amount.default(ATLANTIS.costs[verb]).meta({ description, aliases });
}

const costs = z.strictObject({
  go: cost("go", "Walking to a neighbouring place", "move"),
  talk: cost("talk", "Hearing a suspect's clue"),
  accuse: cost("accuse", "Accusing and expelling a suspect"),
  take: cost("take", "Picking a thing up"),
  use: cost("use", "Using a thing"),
  read: cost("read", "Reading your notes"),
});

export const FORMAT: Format<TraitorScenario> = {
  schema: z.strictObject({
    health: amount
      .default(ATLANTIS.health)
      .meta({ aliases: ["hp"], description: "Health at the start" }),
    countdown: amount.default(ATLANTIS.countdown).describe("Seconds until Atlantis sinks"),
    costs: costs.prefault({}).describe("The seconds that each action takes"),
    strategy: z
      .enum(["deduce", "guess"])
      .default(ATLANTIS.strategy)
      .describe("How the computer plays: deduce (from the clues) or guess (blindly)"),
  }),
};
