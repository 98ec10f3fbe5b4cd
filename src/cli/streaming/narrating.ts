import { areLines, mustBeNarrated } from "../../conformance/lines.js";
import type { GameEvent, Started } from "../../engine/events.js";
import { type Line, type Narrator, result } from "../../engine/narration.js";
import { RulesError } from "../../engine/rules-error.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import { omissionLines } from "../../text/omissions.js";

/** Which forms of each event are wanted. */
export interface EventForms {
  readonly json: boolean;
  readonly lines: boolean;
}

/** Without a narrator, the result has no lines. */
export function narrated(event: GameEvent, narrator?: Narrator, json?: string): NarratedEvent {
  return { type: event.type, json, lines: narrator ? linesFor(event, narrator) : [] };
}

function linesFor(event: GameEvent, narrator: Narrator): readonly Line[] {
  const lines = narrator.narrate(event);
  if (!areLines(lines)) throw new RulesError(mustBeNarrated(event.type));
  if (!isStarted(event)) return lines;
  return [...lines, ...omissionLines(event.leftOut).map((text) => result(text))];
}

function isStarted(event: GameEvent): event is Started {
  return event.type === "started";
}
