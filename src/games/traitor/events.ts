import type { QUIT } from "../../engine/events.js";
import type { Testimony } from "./clues.js";
import type { MapPlace } from "./map.js";
import type { Inquiry } from "./mystery.js";
import type { Find, ThingName } from "./investigator.js";
import type { SuspectName } from "./suspects.js";

export interface Notes {
  readonly place: MapPlace;
  readonly inventory: readonly ThingName[];
  /** The things that lie on the map. */
  readonly finds: readonly Find[];
  readonly inquiry: Inquiry;
  readonly health: number;
  readonly countdown: number;
}

export interface Accusation {
  readonly type: "accusation";
  readonly suspect: SuspectName;
  readonly correct: boolean;
  readonly healthBefore: number;
  readonly health: number;
  /** After the time that accusing takes, and before the penalty. */
  readonly countdownBefore: number;
  readonly countdown: number;
}

export type TraitorEvent =
  | { readonly type: "moved"; readonly place: MapPlace; readonly countdown: number }
  | ({ readonly type: "clue-heard" } & Testimony)
  | { readonly type: "notes-read"; readonly notes: Notes }
  | Accusation
  | { readonly type: "confession"; readonly traitor: SuspectName }
  | { readonly type: "key-appeared"; readonly place: MapPlace }
  | { readonly type: "key-taken" }
  | { readonly type: "key-used" }
  | { readonly type: "conch-taken" }
  | { readonly type: "conch-used" }
  | { readonly type: "salve-taken" }
  | { readonly type: "salve-used"; readonly health: number };

export type TraitorEnding = "saved" | "out-of-time" | "out-of-accusations";

export interface TraitorResult {
  readonly ending: TraitorEnding;
  readonly healthLeft: number;
  readonly timeLeft: number;
  readonly wrongAccusations: number;
  readonly traitor: SuspectName;
  /** The label of the action during which the countdown ended. */
  readonly unfinished?: string;
}

export type TraitorOutcome = TraitorResult | { readonly ending: typeof QUIT };
