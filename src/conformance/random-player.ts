import { type Choice, isLegal, isMenu, isTimed } from "../engine/choice.js";
import type { Answerer } from "../engine/playthrough.js";
import type { Random } from "../engine/dice/random.js";

const TEXTS = ["0", "1", "7", "50", "-1", "1e99", "x", "Žižka", "two words", "__proto__", "../x"];
const TIME_OUTS = 0.05;

/** Gives any legal answer, a time-out now and then included. */
export function randomPlayer(random: Random): Answerer {
  return (choice) => {
    const timesOut = isTimed(choice) && random.chance(TIME_OUTS);
    const value = timesOut ? null : random.pick(legalValues(choice));
    return isTimed(choice) ? { value, seconds: random.below(5000) / 1000 } : { value };
  };
}

function legalValues(choice: Choice): string[] {
  if (isMenu(choice)) return choice.options.map(({ id }) => id);
  return [choice.suggestion, ...TEXTS.filter((value) => isLegal(choice, { value }))];
}
