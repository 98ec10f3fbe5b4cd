import { consult } from "./autoplay.js";
import type { Answer, Asking, Choice } from "./choice.js";
import { type Emit, type GameOver, type Outcome, QUIT, type Started } from "./events.js";
import type { Random, RandomState } from "./dice/random.js";
import { refuse } from "./refusal.js";
import { hasChoices, type Setup, type SetupWithChoices } from "./rulebook.js";
import type { Seed } from "./dice/seed.js";

type Rules = Asking<Outcome>;

/** A game is played out before it is shown, so all of it must fit in memory. */
const MOST_SHOWN = 1_000_000;

/** A strategy, a person or a recording. To give no answer is to leave the game. */
export type Answerer = (choice: Choice) => Answer | undefined | Promise<Answer | undefined>;

/** What a game leaves behind: enough to play it again, and to check that it was the same. */
export interface Trace {
  readonly answers: readonly Answer[];
  readonly outcome: Outcome;
  readonly dice: RandomState;
}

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
  async play(
    emit: Emit<Started | GameOver>,
    seating: Seating = (computer) => computer,
  ): Promise<Trace> {
    emit({ type: "started", game: this.game, seed: this.seed.text, run: this.run });
    const outcome = await this.playRules(emit as Emit, seating);
    emit({ type: "game-over", ...outcome });
    return { answers: this.answers, outcome, dice: this.dice.state() };
  }

  private async playRules(emit: Emit, seating: Seating): Promise<Outcome> {
    if (!hasChoices(this.setup)) return this.setup.play(this.dice, emit);
    const answerer = seating(this.computer(this.setup));
    const outcome = await this.putChoices(this.setup.play(this.dice, emit), answerer);
    return outcome ?? this.setup.quit ?? { ending: QUIT };
  }

  private computer(setup: SetupWithChoices): Answerer {
    const strategy = setup.strategy(this.seed.strategy(this.run));
    return (choice) => consult(strategy, choice);
  }

  private async putChoices(rules: Rules, answerer: Answerer): Promise<Outcome | undefined> {
    let step = rules.next();
    while (!step.done) {
      const answer = await answerer(step.value);
      if (!answer) return undefined;
      step = rules.next(this.noted(answer));
    }
    return step.value;
  }

  private noted(answer: Answer): Answer {
    if (this.answers.push(answer) <= MOST_SHOWN) return answer;
    const limit = MOST_SHOWN.toLocaleString("en");
    refuse(`The game passes the limit of ${limit} choices for one that is shown.`);
  }
}

export type Seating = (computer: Answerer) => Answerer;

export function inFirstSeat(person: Answerer): Seating {
  return (computer) => (choice) => (choice.seat ? computer(choice) : person(choice));
}
