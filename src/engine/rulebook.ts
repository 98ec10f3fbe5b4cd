import type { Choice } from "./choice.js";
import type { Description } from "./description.js";
import type { AnyEvent, GameEvent, Outcome } from "./events.js";
import type { Format } from "./format.js";
import type { Narrator } from "./narration.js";
import type { Random } from "./dice/random.js";
import type { Setup } from "./setup.js";
import type { Host } from "./shell.js";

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
