import type * as z from "zod";
import type { Tactic } from "../domain/character.js";
import type { FightRules } from "../domain/encounter.js";
import type { SpecByLevel, SpecLevel } from "../scenario/holders.js";
import type {
  ActionSpec,
  EncounterSpec,
  FighterSpec,
  Rules,
  StepSpec,
} from "../scenario/scenario.js";
import type { Feature } from "./combatant.js";
import type { AbilityEvents } from "./events.js";
import type { ActionCondition } from "./repertoire.js";
import type { Step, StepPlan } from "./step.js";

/**
 * An addition to the battle: its keys, its rule and its sentences. A hook for a fighter, an action
 * or a step is called only for those that have one of the ability's keys.
 */
export interface Ability {
  readonly keys: { readonly [Level in SpecLevel]?: AbilityKeys<SpecByLevel[Level]> };
  /** True if the exact solver handles its keys. Otherwise a scenario with one is simulated. */
  readonly isSolvable?: boolean;
  /** True if it can never make a fight endless. Otherwise its scenarios get a round limit. */
  readonly neverStalls?: boolean;
  /** True if it only orders the turns, so that the fighters can stay plain characters. */
  readonly ordersTurnsOnly?: boolean;
  /** Called for each game, so the feature may keep state. */
  feature?(fighter: FighterSpec): Feature;
  tactic?(inner: Tactic, fighter: FighterSpec): Tactic;
  condition?(action: ActionSpec): ActionCondition;
  /** Called once for all games. `plainAttack` gives keys for the step of the plain attack. */
  plainAttack?(fighter: FighterSpec): StepSpec;
  step?(plan: StepPlan, step: StepSpec, compile: (further: StepSpec) => Step): StepPlan;
  /** Called once for every encounter, whatever its keys. */
  fight?(inner: FightRules, setting: FightSetting): FightRules;
  readonly sentences?: AbilitySentences;
}

export type AbilityKeys<Spec> = Readonly<Record<string, AbilityKey<Spec>>>;

export interface AbilityKey<Spec> {
  readonly about: string;
  /** The key is always optional. */
  schema(kit: SchemaKit): z.ZodType;
  /** Says why the key cannot work with the other keys of its entry, if it cannot. */
  problem?(spec: Spec): string | false | undefined;
  /** True for a step's key that does something by itself, so that it may be the only key. */
  readonly isEffect?: boolean;
}

/** Passed in, so that a plain battle never loads zod and a module need not install it. */
export interface SchemaKit {
  readonly z: typeof z;
  readonly name: z.ZodString;
  readonly dice: z.ZodString;
  readonly percentage: z.ZodString;
  /** From -1,000 to 1,000, as for `attack`. */
  readonly modifier: z.ZodNumber;
  /** From 0 to 1,000,000,000. */
  readonly amount: z.ZodNumber;
  readonly step: z.ZodType;
  /** Text that `read` accepts. Its Refusal becomes the message. */
  readonly text: (read: (text: string) => unknown) => z.ZodString;
}

export interface FightSetting {
  /** Empty for a foe who is met alone. */
  readonly encounter: EncounterSpec;
  readonly rules: Rules;
  /** Indexed by each fighter's id. */
  readonly fighters: readonly (FighterSpec | undefined)[];
}

/**
 * One line for each type of event. `nameOf` takes a fighter's id. For an event with a `target` and
 * the `health` that they have after it, the narrator adds that health and its bar.
 */
export type AbilitySentences = {
  readonly [Type in keyof AbilityEvents]?: (
    event: AbilityEvents[Type],
    nameOf: (id: number) => string,
  ) => string;
};

export function keysOf({ keys }: Ability, level: SpecLevel): [string, AbilityKey<never>][] {
  const atLevel: AbilityKeys<never> = keys[level] ?? {};
  return Object.entries(atLevel);
}

export function hasKey(spec: object, key: string): boolean {
  return Reflect.get(spec, key) !== undefined;
}

/** The abilities whose keys this part of a scenario has. */
export function usedBy(abilities: readonly Ability[], level: SpecLevel, spec: object): Ability[] {
  return abilities.filter((ability) => keysOf(ability, level).some(([key]) => hasKey(spec, key)));
}
