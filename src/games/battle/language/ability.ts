// What a module may add to the language, where data cannot say it.
import { RulesError } from "../../../engine/rules-error.js";
import { advice } from "../../../text/spelling.js";
import type { Blueprint, Creature, Fight, Modifier, Move, Trait } from "../melee/creature.js";
import type { DetailedBlow, Sentences } from "../melee/events.js";
import type { Routine, StepPlan } from "../melee/step.js";
import type { FighterSpec } from "../scenario/scenario.js";
import { MODIFIERS } from "./modifiers.js";
import { isChosen, MOMENTS, type Moment } from "./moments.js";
import type { StepSpec } from "./specs.js";
import { hasKey, type Key } from "./table.js";

/** Its keys, its rule and its sentences. A hook is called only for what has one of its keys. */
export interface Ability {
  readonly keys: {
    readonly fighter?: Readonly<Record<string, Key<FighterSpec>>>;
    /** `isEffect` lets a step have that key alone. */
    readonly step?: Readonly<Record<string, Key<StepSpec> & { readonly isEffect?: boolean }>>;
  };
  /** True if it can never make a fight endless. */
  readonly neverStalls?: boolean;
  /** Called for each creature in each game, so the feature may keep state. */
  readonly feature?: (fighter: FighterSpec) => Feature;
  /** Called once for all games. It gives a changed copy of the plan. */
  readonly step?: (
    plan: StepPlan,
    step: StepSpec,
    compile: (further: StepSpec) => Routine,
  ) => StepPlan;
  readonly sentences?: Sentences;
}

type Hook = (
  bearer: Creature,
  fight: Fight,
  blow: DetailedBlow | undefined,
  other: Creature,
) => void;

/** A trait in code: a method for each moment that it uses, and one for its modifiers. */
export type Feature = { readonly [Name in keyof typeof MOMENTS]?: Hook } & {
  readonly bonus?: (stat: keyof typeof MODIFIERS, bearer: Creature) => number;
  readonly saveBonus?: (ability: string | null) => number;
  readonly isImmuneTo?: (word: string) => boolean;
};

const MEMBERS = {
  ability: ["keys", "neverStalls", "feature", "step", "sentences"],
  keys: ["fighter", "step"],
};
const HOOKS = Object.values(MOMENTS).filter((moment) => !isChosen(moment));
const METHODS = ["bonus", "saveBonus", "isImmuneTo", ...HOOKS.map(({ key }) => key)];
/** Those that need no type or ability to be asked for. */
const STATS = ["attack", "armor", "damage", "advantage", "disadvantage", "exposed"] as const;

/** A member that is never called would give a wrong result in silence. */
export function checkAbility(ability: Ability): void {
  checkMembers("an ability", Object.keys(ability), MEMBERS.ability);
  checkMembers("an ability's keys", Object.keys(ability.keys), MEMBERS.keys);
}

export function usedBy(
  abilities: readonly Ability[],
  level: keyof Ability["keys"],
  spec: object,
): Ability[] {
  return abilities.filter(({ keys }) =>
    Object.keys(keys[level] ?? {}).some((key) => hasKey(spec, key)),
  );
}

export function featuresOf(
  spec: FighterSpec,
  abilities: readonly Ability[],
): Blueprint["features"] {
  const makers = usedBy(abilities, "fighter", spec).flatMap(({ feature }) => feature ?? []);
  return makers.length === 0 ? undefined : () => makers.map((make) => traitOfFeature(make(spec)));
}

function traitOfFeature(feature: Feature): Trait {
  const isMethod = (key: string): boolean => typeof Reflect.get(feature, key) === "function";
  checkMembers("a feature", Object.keys(feature).filter(isMethod), METHODS);
  const moves = HOOKS.flatMap((moment) => movesOf(feature, moment));
  return { names: new Set(), modifiers: modifiersOf(feature), moves, pools: [] };
}

function movesOf(feature: Feature, { at, key }: Moment): Move[] {
  const hook = Reflect.get(feature, key) as Hook | undefined;
  if (!hook) return [];
  const perform: Move["perform"] = ({ actor, fight, landing, target }) =>
    hook.call(feature, actor, fight, landing.blow, target);
  const needsBlow = at === MOMENTS.hasStruck.at || at === MOMENTS.wasStruck.at;
  return [{ at, pools: [], isReady: ({ landing }) => !needsBlow || !!landing.blow, perform }];
}

function modifiersOf(feature: Feature): Modifier[] {
  const { saves, immune } = MODIFIERS;
  return [
    ...STATS.map((stat) => bonusOf(feature, stat)),
    { at: saves.at, amount: (_, kind) => feature.saveBonus?.(kind?.type ?? null) ?? 0 },
    { at: immune.at, amount: (_, kind) => Number(feature.isImmuneTo?.(kind?.type ?? "") ?? 0) },
  ];
}

function bonusOf(feature: Feature, stat: (typeof STATS)[number]): Modifier {
  return { at: MODIFIERS[stat].at, amount: ({ actor }) => feature.bonus?.(stat, actor) ?? 0 };
}

function checkMembers(what: string, given: readonly string[], known: readonly string[]): void {
  const stray = given.find((member) => !known.includes(member));
  if (stray !== undefined)
    throw new RulesError(`${what} cannot have ${stray}; ${advice(stray, known)}`);
}
