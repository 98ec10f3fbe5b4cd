import { Dice } from "../../../engine/dice/dice.js";
import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { grouped } from "../../../text/words.js";
import { isFormula, partsIn } from "../language/damage-text.js";
import { amountOf } from "../language/formula.js";
import type { Kind } from "../melee/creature.js";

export interface TypedDice extends Kind {
  readonly dice: Dice;
}

const MOST_PIPS = 10_000;

/** The parts that are plain dice. Those that are formulas are only checked. */
export function readDamage(text: string): TypedDice[] {
  const parts = partsIn(text);
  for (const { amount } of parts.filter(isFormula)) amountOf(amount);
  const rolls = parts
    .filter((part) => !isFormula(part))
    .map((part) => ({ ...part, dice: Dice.parse(part.amount) }));
  if (pipsIn(rolls) <= MOST_PIPS) return rolls;
  return refuse(`"${text}" passes the limit of ${grouped(MOST_PIPS)} for dice times sides`);
}

export function pipsIn(parts: readonly TypedDice[]): number {
  return total(parts, ({ dice }) => dice.pips());
}
