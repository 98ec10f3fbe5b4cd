import type { Line } from "../../../engine/narration.js";
import type { CoreEvent } from "../domain/events.js";
import type { Participant } from "./participants.js";

export type FightStarted = Extract<CoreEvent, { type: "fight-started" }>;
export type FightEnded = Extract<CoreEvent, { type: "fight-ended" }>;

/** The story around the blows of one fight. */
export interface FightScene {
  /** Whom the heroes fight. */
  readonly title: string;
  /** Whether the heading keeps that back. */
  readonly isSecret: boolean;
  readonly foes: readonly Participant[];
  readonly isDuel: boolean;
  open(): Line[];
  roundLine(round: number): Line[];
  /** Someone is about to strike, or to use an action. */
  beforeDeed(person: Participant): Line[];
  /** Someone who stood has just lost health. `isTold` is whether a fall has been put in words. */
  afterWound(person: Participant, isTold: boolean): Line[];
  close(event: FightEnded): Line[];
}
