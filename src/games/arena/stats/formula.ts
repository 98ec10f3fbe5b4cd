import { cached } from "../../../engine/cached.js";
import { Dice } from "../../../engine/dice/dice.js";
import { total } from "../../../engine/total.js";

/** Dice, with what a log, a forecast and a maximised spell need to know of them. */
export interface Formula {
  readonly text: string;
  readonly dice: Dice;
  readonly mean: number;
  readonly most: number;
}

const READ = new Map<string, Formula>();

/** For plain sums such as `2d8+3`. Each is parsed only once. */
export function formula(text: string): Formula {
  return cached(READ, text, () => read(text));
}

function read(text: string): Formula {
  const dice = Dice.parse(text);
  const lowest = dice.bonus + total(dice.terms, ({ count }) => count);
  // The totals of a plain sum lie evenly about their middle.
  const most = dice.highest();
  return { text, dice, mean: (lowest + most) / 2, most };
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}
