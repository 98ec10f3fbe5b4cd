import type { Line } from "../../../engine/narration.js";
import type { CoreEvent } from "../domain/events.js";
import type { Participant } from "./participants.js";

export type FightStarted = Extract<CoreEvent, { type: "fight-started" }>;
export type FightEnded = Extract<CoreEvent, { type: "fight-ended" }>;

/** The story around the blows of one fight. */
export interface FightScene {
  /** Whom the heroes fight, for the heading. */
  readonly title: string;
  readonly foes: readonly Participant[];
  readonly isDuel: boolean;
  open(): Line[];
  roundLine(round: number): Line[];
  /** Someone has just lost health. */
  afterWound(person: Participant): Line[];
  close(event: FightEnded): Line[];
}
