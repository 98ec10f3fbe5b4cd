import { consult } from "./autoplay.js";
import type { Answer, Asking, Choice } from "./choice.js";
import { type Emit, type Outcome, QUIT, type Started } from "./events.js";
import type { Random, RandomState } from "./dice/random.js";
import { refuse } from "./refusal.js";
import { hasChoices, type Setup } from "./setup.js";
import type { Seed } from "./dice/seed.js";

/** The limit for one game. Every answer stays in memory, for the recording. */
const MOST_CHOICES = 1_000_000;

/** Answers at once, as a strategy or a recording does. Returning undefined quits the game. */
export type InstantAnswerer = (choice: Choice) => Answer | undefined;

/** Like `InstantAnswerer`, but may be asynchronous, as a person is. */
export type Answerer = (choice: Choice) => Answer | undefined | Promise<Answer | undefined>;

/** Decides who answers each choice. It may leave any of them to the computer. */
export type Seating = (computer: Answerer) => Answerer;

/** The record of a finished game: enough to replay it, and to check that the replay matches. */
export interface Trace {
  readonly answers: readonly Answer[];
  readonly outcome: Outcome;
  readonly dice: RandomState;
}

type Steps<Result> = Generator<Choice, Result, Answer | undefined>;

/** One run of a game from `started` to `game-over`, for watching, playing or replaying. */
export class Playthrough {
  private readonly dice: Random;
  private readonly answers: Answer[] = [];

  constructor(
    private readonly game: string,
    private readonly setup: Setup,
    private readonly seed: Seed,
    private readonly run: number,
  ) {
    this.dice = seed.dice(run);
  }

  /** The computer takes every seat, but for those that `seating` gives to someone else. */
  async play(emit: Emit, seating?: Seating): Promise<Trace> {
    const answerer = seating ? seating(this.computer()) : this.computer();
    const steps = this.steps(emit);
    let step = steps.next();
    while (!step.done) step = steps.next(await answerer(step.value));
    return step.value;
  }

  /** The synchronous form of `play`. */
  playNow(emit: Emit, answerer = this.computer()): Trace {
    const steps = this.steps(emit);
    let step = steps.next();
    while (!step.done) step = steps.next(answerer(step.value));
    return step.value;
  }

  private *steps(emit: Emit): Steps<Trace> {
    emit(this.started());
    const outcome = yield* this.rules(emit);
    emit({ type: "game-over", ...outcome });
    return { answers: this.answers, outcome, dice: this.dice.state() };
  }

  private started(): Started {
    const { leftOut } = this.setup;
    const { game, seed, run } = this;
    return { type: "started", game, seed: seed.text, run, ...(leftOut && { leftOut }) };
  }

  private *rules(emit: Emit): Steps<Outcome> {
    if (!hasChoices(this.setup)) return this.setup.play(this.dice, emit);
    const outcome = yield* this.untilLeft(this.setup.play(this.dice, emit));
    return outcome ?? this.setup.quit ?? { ending: QUIT };
  }

  private *untilLeft(rules: Asking<Outcome>): Steps<Outcome | undefined> {
    let step = rules.next();
    while (!step.done) {
      const answer = yield step.value;
      if (!answer) return undefined;
      step = rules.next(this.kept(answer));
    }
    return step.value;
  }

  private computer(): InstantAnswerer {
    if (!hasChoices(this.setup)) return () => undefined;
    const strategy = this.setup.strategy(this.seed.strategy(this.run));
    return (choice) => consult(strategy, choice);
  }

  private kept(answer: Answer): Answer {
    this.answers.push(answer);
    if (this.answers.length <= MOST_CHOICES) return answer;
    const limit = MOST_CHOICES.toLocaleString("en-US");
    refuse(`The game passes the limit of ${limit} choices for one that is shown.`);
  }
}

export function inFirstSeat(person: Answerer): Seating {
  return (computer) => (choice) => (choice.seat ? computer(choice) : person(choice));
}
