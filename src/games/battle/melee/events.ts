import type { Blow, CoreEvent, Introduction } from "../domain/events.js";

export interface SaveRoll {
  readonly ability: string | null;
  readonly dc: number;
  readonly roll: number;
  readonly bonus: number;
  readonly passed: boolean;
}

/** A blow in a scenario with rules of its own. */
export interface DetailedBlow extends Blow {
  /** The damage before any save and defence. */
  rolled: number;
  /** The health really lost, which is less than `damage` when the target had less, or a shield. */
  lost: number;
  save?: SaveRoll;
  /** The action that it is part of. The plain attack has none. */
  action?: string;
  critical?: boolean;
  /** What a shield or temporary health took of it. */
  absorbed?: number;
}

export type ReportedBlow = Blow & Partial<DetailedBlow>;

type Fields<Own = unknown> = Readonly<{ actor: number; target: number } & Own>;
type HealthGain = Readonly<{ target: number; amount: number; health: number }>;
type StatusNews = Readonly<{ target: number; status: string }>;

export type StatusEnd = "shaken" | "expired" | "ended" | "broken";
export type Obstacle = "missed" | "saved" | "immune";
export type DeathSave = "success" | "failure" | "stable" | "revived";

/** The fields of each further event, by its type. A module adds its own to this interface. */
export interface AbilityEvents {
  initiative: Readonly<{ order: readonly number[] }>;
  surprised: Readonly<{ side: "hero" | "foe" }>;
  "round-started": Readonly<{ round: number }>;
  "turn-skipped": Readonly<{ actor: number; status: string }>;
  /** `on` is the moment that set it off, and `slot` the level of the slot that paid for it. */
  action: Readonly<{
    actor: number;
    name: string;
    bonus: boolean;
    on?: string;
    spell?: number;
    slot?: number;
  }>;
  /** A trait's modifier changed a roll or a blow. */
  trait: Readonly<{ actor: number; name: string; modifier: string; amount: number }>;
  /** A d20, under `rules.rolls`. `edge` is 1 with advantage, and -1 with disadvantage. */
  roll: Readonly<{
    actor: number;
    purpose: string;
    roll: number;
    bonus: number;
    against: number;
    edge: number;
    passed: boolean;
  }>;
  recharged: Readonly<{ actor: number; name: string }>;
  /** What the party has left of each pool that outlasts a fight, as one starts. */
  pools: Readonly<{ actor: number; left: Readonly<Record<string, number>> }>;
  healed: HealthGain & Fields;
  regenerated: HealthGain;
  "rest-started": Readonly<{ kind?: string }>;
  rested: HealthGain;
  steadied: HealthGain;
  stabilised: Readonly<{ target: number }>;
  /** They still had health when their side was beaten, as someone turned to stone has. */
  overcome: Readonly<{ target: number; health: number }>;
  bled: StatusNews & Readonly<{ damage: number; health: number }>;
  "status-gained": StatusNews & Fields;
  "status-avoided": StatusNews & Fields<{ cause: Obstacle }>;
  "status-ended": StatusNews & Readonly<{ cause: StatusEnd }>;
  "temporary-health": Fields<{ amount: number }>;
  drained: Fields<{ amount: number; full: number; health: number }>;
  slain: Fields<{ health: number; action?: string }>;
  summoned: Readonly<{ actor: number; fighters: readonly Introduction[] }>;
  /** A move changed the roll, the blow or the spell that set it off. `effect` is its key. */
  altered: Readonly<{
    actor: number;
    action: string;
    effect: string;
    amount: number;
    /** Whom the roll or the blow was aimed at, and who else it concerned. */
    aimedAt: number;
    other: number;
  }>;
  "death-save": Readonly<{ target: number; result: DeathSave; health: number }>;
  /** Only someone who could have risen from 0 dies in an event of its own. */
  died: Readonly<{ target: number; cause: "massive damage" | "death saves" }>;
}

export type AbilityEvent = {
  [Type in keyof AbilityEvents]: { readonly type: Type } & AbilityEvents[Type];
}[keyof AbilityEvents];

export type BattleEvent = Exclude<CoreEvent, Blow> | ReportedBlow | AbilityEvent;

/**
 * One line for each type of event. `nameOf` takes a fighter's id. For an event with a `target` and
 * the `health` that they have after it, the narrator adds that health and its bar.
 */
export type Sentences = {
  readonly [Type in keyof AbilityEvents]?: (
    event: AbilityEvents[Type],
    nameOf: (id: number) => string,
  ) => string;
};
