// The language of rules, as plain data.
import type { Period } from "../melee/pool.js";

/** A number, dice, or a formula such as `damage / 2`. */
export type Amount = number | string;

export const TARGET_RULES = ["first", "weakest", "strongest", "random", "threat"] as const;
export const RECIPIENTS = [
  "foes",
  "self",
  "allies",
  "other allies",
  "target",
  "ally",
  "giver",
] as const;
export type TargetRule = (typeof TARGET_RULES)[number];
export type Recipients = (typeof RECIPIENTS)[number];

export interface SaveSpec {
  readonly dc: Amount;
  readonly ability?: string;
  readonly half?: boolean;
}

export interface SummonSpec {
  readonly name: string;
  readonly count?: Amount;
  readonly health?: Amount;
  readonly status?: string | StatusSpec;
}

export interface StepSpec {
  readonly when?: string;
  readonly to?: Recipients;
  readonly targets?: Amount;
  readonly target?: TargetRule;
  readonly only?: string;
  readonly once?: boolean;
  readonly times?: Amount;
  readonly attack?: Amount;
  readonly hit?: string;
  readonly save?: SaveSpec;
  readonly sure?: boolean;
  readonly ranged?: boolean;
  readonly tags?: readonly string[];
  readonly damage?: string;
  readonly heal?: string;
  readonly below?: string;
  readonly temporary?: Amount;
  readonly drain?: Amount;
  readonly status?: string | StatusSpec;
  readonly end?: readonly string[];
  readonly slay?: boolean;
  readonly steady?: boolean;
  readonly raise?: boolean;
  readonly summon?: SummonSpec;
  readonly gain?: Readonly<Record<string, Amount>>;
  readonly use?: readonly string[];
  readonly extra?: string;
  readonly lessen?: Amount;
  readonly adjust?: Amount;
  readonly reroll?: boolean;
  readonly succeed?: boolean;
  readonly cancel?: true | string;
  readonly intercept?: boolean;
  readonly then?: StepSpec;
  readonly else?: StepSpec;
  readonly steps?: readonly StepSpec[];
}

/** One step written inline, or a list of `steps`. In a trait it may go without a name. */
export interface MoveSpec extends StepSpec {
  readonly name?: string;
  readonly on?: string;
  readonly bonus?: boolean;
  readonly cost?: string | Readonly<Record<string, Amount>>;
  readonly uses?: Amount;
  readonly per?: Period;
  readonly recharge?: number;
  readonly cooldown?: Amount;
  readonly minFoes?: number;
  readonly spell?: number;
  readonly slot?: number;
  readonly concentration?: boolean;
  readonly urgent?: string;
  readonly whileDown?: boolean;
  readonly quiet?: boolean;
}

export interface ActionSpec extends MoveSpec {
  readonly name: string;
}

export interface PoolSpec {
  readonly size: Amount;
  readonly start?: Amount;
  readonly regain?: Amount;
  readonly per?: Period;
  readonly recharge?: number;
}

/** The keys that mean the same for a fighter, a trait and a status. */
export interface SharedKeys {
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly saves?: Amount | Readonly<Record<string, Amount>>;
  readonly crit?: Readonly<{ chance?: string; times?: number; from?: number }>;
  readonly reduction?: Amount | Readonly<Record<string, Amount>>;
  readonly resist?: readonly string[];
  readonly immune?: readonly string[];
  readonly vulnerable?: readonly string[];
  readonly absorb?: readonly string[];
  readonly regenerate?: Amount;
  readonly pools?: Readonly<Record<string, Amount | PoolSpec>>;
  readonly traits?: readonly (string | TraitSpec)[];
}

export type Figures = Readonly<Record<string, Amount>>;

/** It may also have the other switches of the table of modifiers. */
export interface TraitSpec extends SharedKeys {
  readonly exposed?: boolean;
  readonly skip?: boolean;
  readonly noHealing?: boolean;
  readonly noReactions?: boolean;
  readonly saveDisadvantage?: boolean;
  readonly name?: string;
  /** The figures that a definition leaves open, with their defaults, and those of one use of it. */
  readonly given?: Figures;
  readonly with?: Figures;
  readonly when?: string;
  readonly attack?: Amount;
  readonly armor?: Amount;
  readonly baseArmor?: Amount;
  readonly damage?: Amount;
  readonly spellDamage?: Amount;
  readonly bleed?: string;
  readonly out?: boolean;
  readonly actions?: readonly MoveSpec[];
}

export interface StatusSpec extends TraitSpec {
  readonly name: string;
  readonly turns?: Amount;
  readonly until?: string;
  readonly while?: string;
  readonly stacks?: boolean;
  readonly avoid?: SaveSpec;
  readonly shake?: SaveSpec;
  readonly escape?: SaveSpec;
}

export interface SpellcastingSpec {
  readonly level?: number;
  readonly dc?: number;
  readonly attack?: number;
  readonly modifier?: number;
  readonly slots?: readonly number[];
  readonly per?: Period;
  /** In order of preference. Keys beside a name change that spell for this caster. */
  readonly spells?: readonly (string | ActionSpec)[];
}
