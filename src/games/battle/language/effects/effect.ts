import type { Dice } from "../../../../engine/dice/dice.js";
import type { Weapon } from "../../domain/weapon.js";
import type { Blueprint, Creature, Scene, Trait } from "../../melee/creature.js";
import type { Sentences } from "../../melee/events.js";
import type { Check, Routine, StepEffect } from "../../melee/step.js";
import type { Rules } from "../../scenario/scenario.js";
import type { StatusSpec, StepSpec } from "../specs.js";
import type { Key } from "../table.js";

/** One thing that a step can do: its key, its rule and its sentences. */
export interface EffectKind extends Key<StepSpec> {
  /** Whom a step with no `to` goes to: a foe, the fighter, or the target if there is one. */
  readonly side: "harms" | "helps" | "follows";
  /** The moments at which it can work. Left out: any. */
  readonly moments?: readonly string[];
  readonly compile: (step: StepSpec, site: Site) => Effect;
  readonly sentences?: Sentences;
}

export interface Effect {
  /** Called for each target that the step lands on. */
  readonly apply: StepEffect;
  readonly miss?: StepEffect;
  /** Whom the step may go to at all. */
  readonly accepts?: Check;
  /** Whether it could do anything to the target. Left out: always. */
  readonly matters?: Check;
  /** What a test may ask of the step, as in `blow is poisoned`. */
  readonly tags?: readonly string[];
}

/** Where a step stands, which decides its defaults. */
export interface Place {
  /** The moment of its move. */
  readonly moment: string;
  /** It has a target already: that of its moment, or of the step that it follows. */
  readonly aims: boolean;
  /** That target is on the fighter's own side. */
  readonly isFriendly: boolean;
  /** With no way to land given, it lands without an attack roll. */
  readonly isSure: boolean;
}

export interface Site extends Place {
  readonly language: Language;
  readonly action: string | null;
  /** Those of its move. */
  readonly tags: readonly string[];
  readonly spell?: number;
  readonly needsConcentration: boolean;
  readonly isTriggered: boolean;
}

/** What one part of the compiler may ask of the others. */
export interface Language {
  readonly rules: Rules;

  readonly weapon: (dice: Dice) => Weapon;
  readonly routine: (step: StepSpec, site: Site) => Routine;
  /** A status as it is written, with how its definition ends it. */
  readonly statusSpec: (written: StatusSpec) => StatusSpec;
  /** The rules that a status lends its bearer. */
  readonly lentTrait: (written: StatusSpec) => Trait & { readonly isOut: boolean };
  readonly summoned: (name: string, summoner: Creature) => Blueprint;
}

/** The fields of an event about what the actor did to the target. */
export function between({ actor, target }: Scene): { actor: number; target: number } {
  return { actor: actor.id, target: target.id };
}
