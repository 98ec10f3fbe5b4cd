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
  if (!READ.has(text)) READ.set(text, read(text));
  return READ.get(text) as Formula;
}

function read(text: string): Formula {
  const dice = Dice.parse(text);
  const mean = dice.bonus + total(dice.terms, ({ count, sides }) => (count * (sides + 1)) / 2);
  const most = dice.bonus + total(dice.terms, ({ count, sides }) => count * sides);
  return { text, dice, mean, most };
}
