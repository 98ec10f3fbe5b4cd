import type { Answer, Asking, Option } from "../../engine/choice.js";
import { GameOverChain } from "../../engine/game-over.js";
import { counted } from "../../text/words.js";
import { type TraitorAction, WHILE_INQUIRING, WHILE_RESCUING } from "./actions.js";
import { actionMenu, confessionMenu, optionId, type TraitorChoice } from "./choices.js";
import type { Notes, TraitorEnding, TraitorResult } from "./events.js";
import type { TraitorScenario } from "./scenario/scenario.js";
import type { World } from "./world.js";

export const GAME_OVER = new GameOverChain<World, TraitorEnding>([
  { ending: "saved", isMet: (world) => world.isSaved() },
  { ending: "out-of-time", isMet: (world) => world.isOutOfTime() },
  { ending: "out-of-accusations", isMet: (world) => world.isOutOfAccusations() },
]);

const TOO_SLOW = { mark: "too slow: loses the game", isIrreversible: true };

type Step<Result = void> = Asking<Result, TraitorChoice>;

interface Attempt {
  readonly action: TraitorAction;
  readonly target: string;
}

/** One game: the inquiry, the confession and the rescue, for as long as no ending is met. */
export class TraitorGame {
  private lastTry: Pick<TraitorResult, "unfinished"> = {};

  constructor(
    private readonly world: World,
    private readonly costs: TraitorScenario["costs"],
  ) {}

  *play(): Step<TraitorResult> {
    while (this.goesOn() && this.world.isInquiryOpen()) yield* this.turn(WHILE_INQUIRING);
    if (this.goesOn()) yield* this.ask(confessionMenu(this.world.notes()));
    if (this.goesOn()) this.world.confess();
    return yield* this.rescue();
  }

  private *rescue(): Step<TraitorResult> {
    for (;;) {
      const ending = GAME_OVER.endingOf(this.world);
      if (ending) return { ...this.world.result(ending), ...this.lastTry };
      yield* this.turn(WHILE_RESCUING);
    }
  }

  private *turn(actions: readonly TraitorAction[]): Step {
    const notes = this.world.notes();
    const attempts = actions.flatMap((action) =>
      action.targets(notes, this.world).map((target) => ({ action, target })),
    );
    const options = attempts.map((attempt) => this.optionFor(attempt, notes));
    const { value } = yield* this.ask(actionMenu(options, notes));
    this.make(attempts[options.findIndex((option) => option.id === value)]);
  }

  /** In a timed game, thinking uses up the countdown. A time-out uses up all of it. */
  private *ask(choice: TraitorChoice): Step<Answer> {
    const answer = yield choice;
    this.world.passTime(answer.value === null ? choice.countdownSeconds : (answer.seconds ?? 0));
    return answer;
  }

  /** The time is deducted first, so an action has no effect if the countdown ends during it. */
  private make(attempt: Attempt | undefined): void {
    if (!attempt) return;
    const { action, target } = attempt;
    this.world.passTime(this.costs[action.verb]);
    if (this.goesOn()) action.perform(target, this.world);
    else this.lastTry = { unfinished: `${action.phrase} ${target}` };
  }

  private optionFor({ action, target }: Attempt, { countdown }: Notes): Option {
    const { verb, phrase, isIrreversible } = action;
    const hint = counted(this.costs[verb], "second");
    const risk = this.costs[verb] < countdown ? { isIrreversible } : TOO_SLOW;
    return { id: optionId(verb, target), label: `${phrase} ${target}`, hint, ...risk };
  }

  private goesOn(): boolean {
    return GAME_OVER.endingOf(this.world) === undefined;
  }
}
