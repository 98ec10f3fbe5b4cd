/** Plain data that every player may see. Secrets go in the choices of their seat instead. */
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

/** Names a fighter, and the abilities in its source that the rules do not play. */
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
