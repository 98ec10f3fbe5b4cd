import { consult } from "./autoplay.js";
import type { Answer, Asking, Choice } from "./choice.js";
import { type Emit, type GameOver, type Outcome, QUIT, type Started } from "./events.js";
import type { Random, RandomState } from "./random.js";
import { hasChoices, type Setup, type SetupWithChoices } from "./rulebook.js";
import type { Seed } from "./seed.js";

/** A strategy, a person or a recording. To give no answer is to leave the game. */
export type Player = (choice: Choice) => Answer | undefined | Promise<Answer | undefined>;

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
    const player = seating(this.computer(this.setup));
    const outcome = await this.putChoices(this.setup.play(this.dice, emit), player);
    return outcome ?? this.setup.quit ?? { ending: QUIT };
  }

  private computer(setup: SetupWithChoices): Player {
    const strategy = setup.strategy(this.seed.strategy(this.run));
    return (choice) => consult(strategy, choice);
  }

  private async putChoices(rules: Asking<Outcome>, player: Player): Promise<Outcome | undefined> {
    for (let step = rules.next(); ; step = rules.next(this.answers.at(-1) as Answer)) {
      if (step.done) return step.value;
      const answer = await player(step.value);
      if (!answer) return undefined;
      this.answers.push(answer);
    }
  }
}

export type Seating = (computer: Player) => Player;

export function inFirstSeat(person: Player): Seating {
  return (computer) => (choice) => (choice.seat ? computer(choice) : person(choice));
}
