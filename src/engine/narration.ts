import type { Choice } from "./choice.js";
import type { GameEvent } from "./events.js";
import type { Line } from "./line.js";

export type { Colour, Gauge, Highlight, Line } from "./line.js";

/** Turns one game's events into lines. It may remember earlier ones. */
export interface Narrator<Event extends GameEvent = GameEvent, Asks extends Choice = Choice> {
  narrate(event: Event): readonly Line[];
  /** The types of event that may go untold on purpose. Any other must have a line at some time. */
  readonly mayOmit?: readonly string[];
  /** What a person should see before they make this choice. */
  brief?(choice: Asks): readonly Line[];
  /** The choice in the words that a person is shown. Its options keep their ids and order. */
  present?(choice: Asks): Choice;
}

/** One formatter for each type of event, so that the compiler reports a missing one. */
export type EventFormatters<Event extends GameEvent> = {
  readonly [Type in Event["type"]]: (event: Extract<Event, { type: Type }>) => readonly Line[];
};

export function tell<Event extends GameEvent>(
  formatters: EventFormatters<Event>,
  event: Event,
): readonly Line[] {
  const formatter = formatters[event.type as Event["type"]] as (event: Event) => readonly Line[];
  return formatter(event);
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

/** In a briefing: a terminal shows all that comes before this, and then waits for a key. */
export const PAUSE: Line = { kind: "pause", text: "" };
