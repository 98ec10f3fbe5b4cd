// A scenario as plain data. The keys of its rules language are in language/specs.ts.
import type {
  ActionSpec,
  SharedKeys,
  SpellcastingSpec,
  StatusSpec,
  TargetRule,
} from "../language/specs.js";

/** `party` and `enemies` are other words for `hero` and `foe`. */
export const SIDE_WORDS = ["hero", "foe", "party", "enemies"] as const;
export type SideWord = (typeof SIDE_WORDS)[number];
export type FirstStrike = SideWord | "random" | "initiative";
export type PresetName = "ziska" | "plain" | "d20" | "srd";

/** One sentence, or several for the narrator to choose from. */
export type Sentences = string | readonly string[];

export type LineKey = "arrives" | "hits" | "misses" | "hurt" | "dies" | "wins" | "escapes";
export type StoryKey = "opening" | "victory" | "hero-dead" | "innocent-killed" | "stalemate";

export interface FighterSpec extends SharedKeys {
  readonly name: string;
  /** A number, or dice. */
  readonly count?: number | string;
  readonly health: number;
  readonly weapon?: string;
  readonly damage?: string;
  readonly attack?: number;
  readonly armor?: number;
  readonly attacks?: number;
  readonly hit?: string;
  readonly ranged?: boolean;
  readonly initiative?: number;
  readonly shield?: number;
  readonly target?: TargetRule;
  readonly actions?: readonly ActionSpec[];
  readonly spellcasting?: SpellcastingSpec;
  readonly type?: string;
  readonly size?: string;
  readonly cr?: number | string;
  readonly level?: number | string;
  readonly hitDice?: string;
  /** The rules that their figures were written for, which are then the scenario's default. */
  readonly system?: "srd";
  readonly lines?: Readonly<Partial<Record<LineKey, Sentences>>>;
  /** The features of the source that the battle does not play, and those that change nothing. */
  readonly leftOut?: readonly string[];
  readonly noEffect?: readonly string[];
  /** By the name of a feature that is left out: the words of it that were not understood. */
  readonly unread?: Readonly<Record<string, string>>;
}

export interface EncounterSpec {
  readonly name?: string;
  readonly enemies: readonly FighterSpec[];
  readonly firstStrike?: FirstStrike;
  readonly surprised?: SideWord;
  readonly rest?: string;
}

export interface Rules {
  readonly preset?: PresetName;
  readonly heroCap: string;
  readonly enemyCap: string;
  readonly firstStrike: FirstStrike;
  readonly order: "shuffled" | "listed";
  readonly citizenEscape: string;
  readonly criticals: "none" | "double-dice";
  readonly partyTarget?: TargetRule;
  readonly enemyTarget?: TargetRule;
  readonly fallen?: "dead" | "down" | "dying";
  readonly rounds?: number;
  /** After this many rounds, a fight that is not heading for an end is a stalemate. */
  readonly patience?: number;
  readonly rest?: string;
  readonly pace?: "even" | "all-in";
  /** The SRD's conditions, and its order of damage. */
  readonly system?: "srd";
  /** Each d20 is an event. */
  readonly rolls?: boolean;
  /** How those under `enemies` are met. Left out: singly. */
  readonly meet?: "singly" | "together";
}

export interface Scenario {
  readonly name?: string;
  /** A plain text or list is the opening. */
  readonly story?: Sentences | Readonly<Partial<Record<StoryKey, Sentences>>>;
  readonly hero?: FighterSpec;
  readonly party?: readonly FighterSpec[];
  readonly enemies: readonly FighterSpec[];
  readonly encounters?: readonly EncounterSpec[];
  readonly citizens: readonly FighterSpec[];
  readonly armory: readonly { readonly weapon: string; readonly damage: string }[];
  /** What is named once, and used by name. Those from the built-in list are copied in. */
  readonly traits?: readonly StatusSpec[];
  readonly spells?: readonly ActionSpec[];
  readonly summons?: readonly FighterSpec[];
  /** The lab may play fighters of whom something is left out. */
  readonly partial?: boolean;
  readonly rules: Rules;
}

/** A scenario before its preset and its cast have filled in the rules. */
export type AsWritten = Omit<Scenario, "rules"> & { readonly rules: Partial<Rules> };

export function meansHeroes(word: string): boolean {
  return word === "hero" || word === "party";
}

export function hasPlainAttack({ actions, spellcasting, damage, weapon }: FighterSpec): boolean {
  return (actions ?? spellcasting) === undefined || damage !== undefined || weapon !== undefined;
}
