import * as z from "zod";
import { Dice } from "../../../engine/dice/dice.js";
import { millionthsOf } from "../../../engine/percentage.js";
import { refusalOf } from "../../../engine/refusal.js";
import type { Format } from "../../../engine/rulebook.js";
import { findFlaws, MOST_FOES } from "./playable.js";
import { DEFAULT_RULES, type Scenario } from "./scenario.js";

/** Text that `read` accepts; its refusal becomes the message. */
function textFor(read: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    const message = refusalOf(() => read(text));
    if (message) context.addIssue({ code: "custom", message });
  });
}

const name = z.string().min(1).max(100);
const dice = textFor((text) => Dice.parse(text)).meta({
  doubt: {
    pattern: String.raw`^\d+ ?[-–] ?\d+$`,
    warning: "is read as a subtraction, not a range; for 1 to 6 write 1d6",
  },
});
const percentage = textFor(millionthsOf);

const traits = {
  health: z
    .int()
    .min(1)
    .max(1e9)
    .meta({ aliases: ["hp", "hit points"] }),
  weapon: name.optional(),
  damage: dice.optional().meta({ aliases: ["dmg"] }),
  attack: z.int().min(-1000).max(1000).optional(),
  armor: z
    .int()
    .min(0)
    .max(1000)
    .optional()
    .meta({ aliases: ["armour", "ac"] }),
};

const foes = z.array(
  z.strictObject({ name, count: z.int().min(0).max(MOST_FOES).optional(), ...traits }),
);

// A spreadsheet has a count column for the hero's row too.
const hero = z.strictObject({
  name: name.default("Ziska"),
  count: z.literal(1).optional(),
  ...traits,
});

const rules = z.strictObject({
  heroCap: percentage
    .default(DEFAULT_RULES.heroCap)
    .describe("The most that a blow of the hero's takes of the target's full health"),
  enemyCap: percentage
    .default(DEFAULT_RULES.enemyCap)
    .describe("The most that a blow at the hero takes of his full health"),
  firstStrike: z
    .enum(["hero", "foe", "random"])
    .default(DEFAULT_RULES.firstStrike)
    .describe("hero, foe, or random (a coin for each fight)"),
  order: z
    .enum(["shuffled", "listed"])
    .default(DEFAULT_RULES.order)
    .describe("shuffled, or listed (enemies as written, then citizens)"),
  citizenEscape: percentage
    .default(DEFAULT_RULES.citizenEscape)
    .describe("The chance that a citizen gets away on their turn"),
  criticals: z
    .enum(["none", "double-dice"])
    .default(DEFAULT_RULES.criticals)
    .describe("none, or double-dice (a 20 against armour rolls the dice twice)"),
});

const scenario = z.strictObject({
  name: name.optional().describe("The title"),
  hero: hero.describe("Anyone may have a weapon, damage (such as 2d8+3), attack and armor"),
  enemies: foes.describe("Add a count for several of a kind"),
  citizens: foes.default([]).describe("They never do damage, and killing one ends the game"),
  armory: z
    .array(z.strictObject({ weapon: name, damage: dice.meta({ aliases: ["dmg"] }) }))
    .max(200)
    .default([])
    .meta({
      aliases: ["armoury"],
      description: "Whoever has no damage takes the weapon of their name, or draws one",
    }),
  rules: rules.prefault({}),
});

export const FORMAT: Format<Scenario> = {
  schema: scenario.check(({ value, issues }) => {
    if (issues.length > 0) return;
    issues.push(
      ...findFlaws(value).map((flaw) => ({ code: "custom" as const, input: value, ...flaw })),
    );
  }),
  sheet: { column: "side", keys: { hero: "hero", enemy: "enemies", citizen: "citizens" } },
};
