/** Plain data that everyone at the table may know. A secret travels in its seat's choices. */
export interface GameEvent {
  readonly type: string;
}

export type Emit<Event extends GameEvent = GameEvent> = (event: Event) => void;

/** For a game that nobody watches. Rules that are handed this need not build their events. */
export const IGNORE: Emit = () => undefined;

/** What a finished game returns. Its fields become those of the `game-over` event. */
export interface Outcome {
  readonly ending: string;
}

export interface Started {
  readonly type: "started";
  readonly game: string;
  readonly seed: string;
  readonly run: number;
  readonly leftOut?: readonly Omission[];
}

/** Someone in a scenario, and the names of what their source has that the rules do not play. */
export interface Omission {
  readonly name: string;
  readonly leftOut: readonly string[];
}

export type GameOver<Result extends Outcome = Outcome> = { readonly type: "game-over" } & Result;

/** A game's own events, and the two that the engine puts around them. */
export type AnyEvent<Event extends GameEvent, Result extends Outcome> =
  Started | Event | GameOver<Result>;

/** The ending of a game that a person left early. No scenario lists it. */
export const QUIT = "quit";
