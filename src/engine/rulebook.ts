import type { Asking, Choice, Strategy } from "./choice.js";
import type { Description } from "./description.js";
import type { Emit, GameEvent, Omission, Outcome, AnyEvent } from "./events.js";
import type { Format } from "./format.js";
import type { Explainer } from "./explanation.js";
import type { Narrator } from "./narration.js";
import type { Random } from "./dice/random.js";
import type { Host } from "./shell.js";

export type { Format };

/** All that the command, the lab and the library know about a game. */
export interface Rulebook<
  Scenario = unknown,
  Event extends GameEvent = GameEvent,
  Result extends Outcome = Outcome,
  Asks extends Choice = Choice,
> {
  readonly name: string;
  /** A paragraph on what the game is and how it is won, for `GAME --help`. */
  readonly description?: string;
  /** Whether `--timed` has any choice to time. */
  readonly hasClock?: boolean;
  /** Plain JSON data, by name. The first is the default. */
  readonly scenarios: Readonly<Record<string, BuiltIn<Scenario>>>;
  /** About how long a terminal may take to show a whole game. Left out: ten seconds. */
  readonly watchSeconds?: number;
  /** Loaded only for a file or a `--set`. Left out: the shape of the built-in scenarios. */
  format?(): Promise<Format<Scenario>>;
  prepare(scenario: Scenario): Setup<Event, Result, Asks>;
  /** `words` is for varying the sentences. `isPlayed` says that a person has seat 0. */
  narrator(
    scenario: Scenario,
    words: Random,
    isPlayed?: boolean,
  ): Narrator<AnyEvent<Event, Result>, Asks>;
  /** For the lab's reports. Left out: a page shows only the scenario's own data. */
  describe?(scenario: Scenario): Description | Promise<Description>;
  /** For `--odds`: the same game, whose rules also emit the chance of victory as it goes. */
  withOdds?(): Promise<Rulebook<Scenario, Event, Result, Asks>>;
  /** What surrounds a person's games: menus, saves, playing again. Left out: one game. */
  shell?(host: Host<Scenario>): Promise<void>;
}

export interface BuiltIn<Scenario> {
  readonly about: string;
  readonly scenario: Scenario;
}

/** A scenario made ready, once, for any number of games. It keeps nothing from one to the next. */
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
  /** A fresh one for each game, with a stream of its own: a replay skips it. */
  strategy(random: Random): Strategy<Asks>;
  /** The outcome of leaving early, where it has more fields than the ending. */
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
