import type { Choice } from "./choice.js";
import type { Outcome } from "./events.js";
import type { Line } from "./narration.js";
import type { Setup } from "./setup.js";
import type { SaveFormat, Saves } from "./saves.js";

/**
 * What a rulebook's shell may ask of the program around it. When the person leaves (the end of
 * input, or Ctrl-C), `ask` and `play` reject, so a shell needs only its `finally` blocks.
 */
export interface Host<Scenario = unknown> {
  /** The scenario that the person asked for. */
  readonly scenario: Scenario;
  /** Whether a person types the answers, rather than a script. */
  readonly isTerminal: boolean;
  show(lines: readonly Line[]): void;
  /**
   * Returns an option's id or a question's text. The answer is not part of any game or recording.
   */
  ask(choice: Choice): Promise<string>;
  /** Like `ask`, but returns undefined for piped input, so that scripts keep working. */
  askOnTerminal(choice: Choice): Promise<string | undefined>;
  /** Lets a person read what was shown. Piped input does not wait. */
  waitForKey(): Promise<void>;
  /**
   * Plays the seed's next run, with the person in seat 0. A shell may pass its own `setup` to
   * observe the game, for example to save it. That setup must play exactly the same game.
   */
  play(scenario: Scenario, setup?: Setup): Promise<Outcome>;
  saves<Data>(format: SaveFormat<Data>): Promise<Saves<Data>>;
}
