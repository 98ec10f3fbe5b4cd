import { areLines, mustBeNarrated } from "../../conformance/lines.js";
import type { Emit, GameEvent, Started } from "../../engine/events.js";
import { type Line, type Narrator, result } from "../../engine/narration.js";
import { RulesError } from "../../engine/rules-error.js";
import { omissionLines } from "../../text/omissions.js";
import type { EventSink } from "./task.js";

/** Which forms of each event are wanted. */
export interface EventForms {
  readonly json: boolean;
  readonly lines: boolean;
}

/** Hands each event to the sink in the forms wanted. Without a narrator it has no lines. */
export function emitterTo(sink: EventSink, forms: EventForms, narrator?: Narrator): Emit {
  return (event) => {
    const json = forms.json ? JSON.stringify(event) : undefined;
    sink({ type: event.type, json, lines: narrator ? narrated(event, narrator) : [] });
  };
}

export function narrated(event: GameEvent, narrator: Narrator): readonly Line[] {
  const lines = narrator.narrate(event);
  if (!areLines(lines)) throw new RulesError(mustBeNarrated(event.type));
  if (!isStarted(event)) return lines;
  return [...lines, ...omissionLines(event.leftOut).map((text) => result(text))];
}

function isStarted(event: GameEvent): event is Started {
  return event.type === "started";
}
