import { type Answer, type Asking, type Option } from "../../engine/choice.js";
import { GameOverChain } from "../../engine/game-over.js";
import { counted } from "../../text/words.js";
import { type Action, WHILE_INQUIRING, WHILE_RESCUING } from "./actions.js";
import { type Asked, HEAR_CONFESSION, optionId, type TraitorChoice } from "./choices.js";
import type { Ending, Finished } from "./events.js";
import { PLACES } from "./map.js";
import type { Scenario } from "./scenario.js";
import { notesOn, type World } from "./world.js";

export const GAME_OVER = new GameOverChain<World, Ending>([
  { ending: "saved", isMet: ({ player }) => player.hasUsed("key") },
  { ending: "out-of-time", isMet: ({ countdown }) => countdown.isEmpty() },
  { ending: "out-of-accusations", isMet: ({ mystery }) => mystery.isLost() },
]);

type Step<Result = void> = Asking<Result, TraitorChoice>;

interface Attempt {
  readonly action: Action;
  readonly target: string;
}

/** One game: the inquiry, the confession and the rescue, for as long as no ending is met. */
export class Game {
  constructor(
    private readonly world: World,
    private readonly costs: Scenario["costs"],
  ) {}

  *play(): Step<Finished> {
    const { mystery } = this.world;
    while (this.goesOn() && mystery.isOpen()) yield* this.turn(WHILE_INQUIRING);
    if (this.goesOn()) yield* this.ask(HEAR_CONFESSION);
    if (this.goesOn()) confess(this.world);
    while (this.goesOn()) yield* this.turn(WHILE_RESCUING);
    return outcomeOf(this.world);
  }

  private *turn(actions: readonly Action[]): Step {
    const attempts = actions.flatMap((action) => attemptsAt(action, this.world));
    const options = attempts.map((attempt) => this.optionFor(attempt));
    const { value } = yield* this.ask({ topic: "action", prompt: "What do you do?", options });
    const attempt = attempts[options.findIndex((option) => option.id === value)];
    if (attempt) this.make(attempt);
  }

  /** Against the clock, thinking takes time too; no answer at all took all that there was. */
  private *ask(asked: Asked): Step<Answer> {
    const { countdown } = this.world;
    const answer = yield { notes: notesOn(this.world), countdownSeconds: countdown.left, ...asked };
    countdown.lose(answer.value === null ? countdown.left : (answer.seconds ?? 0));
    return answer;
  }

  /** The time is paid first, so an attempt that the countdown cuts short has no effect. */
  private make({ action, target }: Attempt): void {
    const { countdown } = this.world;
    countdown.lose(this.costs[action.verb]);
    if (this.goesOn()) action.perform(target, this.world);
  }

  private optionFor({ action: { verb, phrase, isIrreversible }, target }: Attempt): Option {
    const hint = counted(this.costs[verb], "second");
    return { id: optionId(verb, target), label: `${phrase} ${target}`, hint, isIrreversible };
  }

  private goesOn(): boolean {
    return GAME_OVER.endingOf(this.world) === undefined;
  }
}

function attemptsAt(action: Action, world: World): Attempt[] {
  return action.targets(world).map((target) => ({ action, target }));
}

function confess({ player, mystery, random, emit }: World): void {
  const place = random.pick(PLACES.filter((place) => place !== player.place));
  emit({ type: "confession", traitor: mystery.traitor });
  player.learnOf({ thing: "key", place });
  emit({ type: "key-appeared", place });
}

function outcomeOf(world: World): Finished {
  const { mystery, health, countdown } = world;
  const ending = GAME_OVER.endingOf(world) as Ending;
  const score = { healthLeft: health.left, timeLeft: countdown.left };
  return { ending, ...score, wrongAccusations: mystery.mistakes(), traitor: mystery.traitor };
}
