import * as z from "zod";
import { Dice } from "../../../../engine/dice/dice.js";
import { millionthsOf } from "../../../../engine/percentage.js";
import { refusalOf } from "../../../../engine/refusal.js";
import { readDamage } from "../../language/damage-text.js";
import { FIGURE } from "../../language/definitions.js";
import { amountOf, rollOf } from "../../language/formula.js";
import { DICE_HINTS } from "../spellings.js";

/** Text with a `$figure` is checked once that has been filled in. */
export function text(read: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((value, context) => {
    const message = FIGURE.test(value) ? undefined : refusalOf(() => read(value));
    if (message) context.addIssue({ code: "custom", message });
  });
}

export const name = z.string().min(1).max(100);
const names = z.array(name).min(1).max(100);
export const percentage = text(millionthsOf).meta({ amount: true });
export const modifier = z.int().min(-1000).max(1000);
export const amount = z.int().min(0).max(1e9);
export const damage = text(readDamage).meta({ ...DICE_HINTS, aliases: ["dmg"] });
export const dice = text((notation) => Dice.parse(notation)).meta(DICE_HINTS);
const roll = text(rollOf).meta(DICE_HINTS);

const FORMULA = text(amountOf).meta({ amount: true });

function formula(number: z.ZodNumber = z.int()): z.ZodType {
  return z.union([number, FORMULA]);
}

/** The part of the kit that needs no other schema. */
export const KIT = { text, name, names, percentage, modifier, amount, damage, dice, roll, formula };
