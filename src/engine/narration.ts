import type { Choice } from "./choice.js";
import type { GameEvent } from "./events.js";

/** One paragraph, in words that stand on their own. The terminal wraps, colours and paces it. */
export interface Line {
  /**
   * `story` and `detail` are left out when only results are wanted, and `art` for screen readers
   * as well. A `heading` opens a scene. A `box` is a message in a frame.
   */
  readonly kind: "heading" | "story" | "detail" | "result" | "box" | "art";
  readonly text: string;
  /** For the hero, or the person playing. */
  readonly mood?: "good" | "bad";
  /** Drawn as a bar. It decorates: the text gives the figures too. */
  readonly gauge?: { readonly value: number; readonly full: number };
  /** The arguments of a command to try, printed after the text. */
  readonly command?: readonly string[];
}

/** Turns one game's events into lines. It may remember earlier ones. */
export interface Narrator<Event extends GameEvent = GameEvent, Asks extends Choice = Choice> {
  narrate(event: Event): readonly Line[];
  /** What a person should see before they make this choice. */
  brief?(choice: Asks): readonly Line[];
}

/** One teller for each type of event, so that the compiler finds an event left untold. */
export type EventFormatters<Event extends GameEvent> = {
  readonly [Type in Event["type"]]: (event: Extract<Event, { type: Type }>) => readonly Line[];
};

export function tell<Event extends GameEvent>(
  tellers: EventFormatters<Event>,
  event: Event,
): readonly Line[] {
  const teller = tellers[event.type as Event["type"]] as (event: Event) => readonly Line[];
  return teller(event);
}

type Extras = Omit<Line, "kind" | "text">;

function lineOf(kind: Line["kind"]): (text: string, extras?: Extras) => Line {
  return (text, extras) => ({ kind, text, ...extras });
}

export const heading = lineOf("heading");
export const story = lineOf("story");
export const detail = lineOf("detail");
export const result = lineOf("result");
export const box = lineOf("box");
export const art = lineOf("art");
