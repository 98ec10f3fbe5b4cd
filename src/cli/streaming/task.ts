import { findGame, withOdds } from "../../api/find-game.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { NarratedEvent } from "../../terminal/reporter.js";

export type EventSink = (event: NarratedEvent) => void;

/** Takes events, and resolves when it has room for more. */
export type EventConsumer = (events: readonly NarratedEvent[]) => Promise<void>;

/**
 * Synchronous work with a rulebook, which either thread can do. It gives the same events each time
 * that it is run, and its input and result are plain data.
 */
export interface GameTask<Input, Result> {
  readonly name: string;
  run(rulebook: Rulebook, input: Input, sink: EventSink): Result;
}

/** What a thread needs in order to load the rulebook. */
export interface RulebookSource {
  /** A built-in's name or a module's path. Left out: the default game. */
  readonly game?: string;
  readonly odds?: boolean;
}

export async function loadRulebook({ game, odds }: RulebookSource): Promise<Rulebook> {
  const rulebook = await findGame(game);
  return odds ? withOdds(rulebook) : rulebook;
}
