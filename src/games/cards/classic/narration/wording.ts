import type { GameEvent } from "../../../../engine/events.js";
import type { Colour, Line } from "../../../../engine/narration.js";
import type { CardOutcome } from "../table/events.js";
import type { Voice } from "./voice.js";

/** All the words that one edition needs. */
export interface CardWording<Event extends GameEvent> {
  readonly formatters: VoicedFormatters<Event>;
  /** For each ending, the sentence that announces it. */
  readonly endings: Readonly<Record<string, (outcome: CardOutcome, voice: Voice) => string>>;
  readonly kinds: Readonly<Record<string, KindGuide>>;
}

/** One formatter for each type of event, so that the compiler reports a missing one. */
export type VoicedFormatters<Event extends GameEvent> = {
  readonly [Type in Event["type"]]: (event: Extract<Event, { type: Type }>, voice: Voice) => Line[];
};

export interface KindGuide {
  readonly colour: Colour;
  /** Given when a card of this kind first appears. It should fit a row of 80 columns. */
  readonly lesson: string;
}
