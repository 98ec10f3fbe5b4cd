import type { Asking, Choice, Strategy } from "./choice.js";
import type { Random } from "./dice/random.js";
import type { Emit, GameEvent, Omission, Outcome } from "./events.js";
import type { Explainer } from "./explanation.js";

/** A scenario prepared once for any number of games. It keeps no state between games. */
export type Setup<
  Event extends GameEvent = GameEvent,
  Result extends Outcome = Outcome,
  Asks extends Choice = Choice,
> = SetupWithoutChoices<Event, Result> | SetupWithChoices<Event, Result, Asks>;

interface SetupBase {
  readonly endings: readonly string[];
  /** Those of the endings that this scenario cannot have. Text and pages leave them out. */
  readonly impossibleEndings?: readonly string[];
  /** Fields of the outcome for the lab to count: numbers or names. A null is not counted. */
  readonly measures: readonly string[];
  /** Those of the measures whose numbers are only labels, such as seats, and so have no mean. */
  readonly labels?: readonly string[];
  /** What a reader calls one value of a measure, such as the name of the player in a seat. */
  nameOf?(measure: string, value: string): string | undefined;
  /** What the scenario describes and the rules do not play. Every result must say so. */
  readonly leftOut?: readonly Omission[];
  /** Throws a Refusal when this scenario is beyond the solver. */
  solve?(): Promise<Odds>;
  /** For `explain`. */
  explainer?(): Explainer;
}

export interface SetupWithoutChoices<
  Event extends GameEvent = GameEvent,
  Result extends Outcome = Outcome,
> extends SetupBase {
  play(random: Random, emit: Emit<Event>): Result;
}

export interface SetupWithChoices<
  Event extends GameEvent = GameEvent,
  Result extends Outcome = Outcome,
  Asks extends Choice = Choice,
> extends SetupBase {
  play(random: Random, emit: Emit<Event>): Asking<Result, Asks>;
  /**
   * Called once for each game. The strategy has its own random stream, because a replay skips it.
   */
  strategy(random: Random): Strategy<Asks>;
  /** The outcome when a person quits. Needed only if outcomes have more fields than `ending`. */
  readonly quit?: Result;
}

export interface Odds {
  readonly endings: Readonly<Record<string, number>>;
  /** For each measure, the chance of 0, of 1, and so on. */
  readonly measures: Readonly<Record<string, readonly number[]>>;
}

export function hasChoices(setup: Setup): setup is SetupWithChoices {
  return "strategy" in setup;
}
