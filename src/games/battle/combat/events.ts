import type { Blow, CoreEvent } from "../domain/events.js";

export interface SaveRoll {
  readonly ability: string | null;
  readonly dc: number;
  readonly roll: number;
  readonly bonus: number;
  readonly passed: boolean;
}

/** A blow in a scenario with abilities. */
export interface DetailedBlow extends Blow {
  /** The damage before any save and defence. */
  readonly rolled: number;
  /** The health really lost, which is less than `damage` when the target had less. */
  readonly lost: number;
  readonly save?: SaveRoll;
}

/** A blow has the extra fields only in a scenario with abilities. */
export type ReportedBlow = Blow & Partial<DetailedBlow>;

/** The fields of each further event, by its type. An ability adds its own to this interface. */
export interface AbilityEvents {
  "round-started": { readonly round: number };
  action: { readonly actor: number; readonly name: string; readonly bonus: boolean };
}

export type AbilityEvent = {
  [Type in keyof AbilityEvents]: { readonly type: Type } & AbilityEvents[Type];
}[keyof AbilityEvents];

export type BattleEvent = Exclude<CoreEvent, Blow> | ReportedBlow | AbilityEvent;

/** The fields of every event that restores health. */
export interface HealthGain {
  readonly target: number;
  /** The health really regained. */
  readonly amount: number;
  /** The target's health afterwards. */
  readonly health: number;
}
