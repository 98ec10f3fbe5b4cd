import type { QUIT } from "../../engine/events.js";

export interface TrialFaced {
  readonly type: "trial";
  /** The name of the kind of trial. */
  readonly trial: string;
  /** Counted from 1. */
  readonly number: number;
  readonly passed: boolean;
  /** After the trial. */
  readonly health: number;
}

export type TrialsEvent =
  | { readonly type: "named"; readonly name: string }
  | { readonly type: "described"; readonly word: string }
  | { readonly type: "first-challenge"; readonly word: string }
  | TrialFaced;

export interface TrialsResult {
  readonly ending: "happy" | "bad";
  readonly healthLeft: number;
  readonly trialsPassed: number;
}

export type TrialsOutcome = TrialsResult | { readonly ending: typeof QUIT };
