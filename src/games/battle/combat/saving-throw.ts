import type * as z from "zod";
import { rollD20 } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import { normalizeWord } from "../scenario/damage-text.js";
import type { SchemaKit } from "./ability.js";
import type { Combatant } from "./combatant.js";
import type { SaveRoll } from "./events.js";

export interface SaveSpec {
  readonly dc: number;
  readonly ability?: string;
}

export function saveSchema({ z, name, modifier }: SchemaKit): z.ZodObject {
  return z.strictObject({
    dc: modifier.min(0).describe("What the d20 and the save must reach"),
    ability: name.optional().describe("Which of their saves, such as dex"),
  });
}

/** A d20 and a bonus against a number. Unlike in an attack, 1 and 20 are not special. */
export class SavingThrow {
  private readonly dc: number;
  private readonly ability: string | null;

  constructor({ dc, ability }: SaveSpec) {
    this.dc = dc;
    this.ability = ability === undefined ? null : normalizeWord(ability);
  }

  roll(saver: Combatant, random: Random): SaveRoll {
    return this.resultOf(rollD20(random), saver);
  }

  resultOf(roll: number, saver: Combatant): SaveRoll {
    const { ability, dc } = this;
    const bonus = saver.saveBonus(ability);
    return { ability, dc, roll, bonus, passed: roll + bonus >= dc };
  }
}
