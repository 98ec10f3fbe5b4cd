import { type Asking, type Choice, isLegal, type Strategy, type Answer } from "./choice.js";
import type { Emit, Outcome } from "./events.js";
import { hasChoices, type Setup } from "./setup.js";
import { RulesError } from "./rules-error.js";
import type { Seed } from "./dice/seed.js";

const MOST_CHOICES = 10_000_000;

/** Plays one run to its end, with the computer in every seat. */
export function autoplay(setup: Setup, seed: Seed, run: number, emit: Emit): Outcome {
  if (!hasChoices(setup)) return setup.play(seed.dice(run), emit);
  return answerAll(setup.play(seed.dice(run), emit), setup.strategy(seed.strategy(run)));
}

export function answerAll<Result, Asks extends Choice>(
  rules: Asking<Result, Asks>,
  strategy: Strategy<Asks>,
): Result {
  for (let step = rules.next(), asked = 0; asked <= MOST_CHOICES; asked++) {
    if (step.done) return step.value;
    step = rules.next(consult(strategy, step.value));
  }
  throw new RulesError(`A game did not end within ${MOST_CHOICES.toLocaleString("en")} choices.`);
}

export function consult<Asks extends Choice>(strategy: Strategy<Asks>, choice: Asks): Answer {
  const answer = { value: strategy.answer(choice) };
  if (isLegal(choice, answer)) return answer;
  throw new RulesError(
    `The strategy's answer "${answer.value}" to "${choice.prompt}" is not legal.`,
  );
}
