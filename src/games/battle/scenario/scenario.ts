// A scenario as plain data. Each file in abilities/ adds its own keys to these interfaces.

export type TargetRule = "first" | "weakest" | "strongest" | "random";
/** `party` and `enemies` are other words for `hero` and `foe`. */
export type SideWord = "hero" | "foe" | "party" | "enemies";
export type FirstStrike = SideWord | "random" | "initiative";
export type PresetName = "ziska" | "plain" | "d20";

export interface StepSpec {
  readonly damage?: string;
  readonly attack?: number;
}

/** One step written inline, or a list of `steps`. */
export interface ActionSpec extends StepSpec {
  readonly name: string;
  readonly bonus?: boolean;
  readonly steps?: readonly StepSpec[];
}

/** One sentence, or several for the narrator to choose from. */
export type Sentences = string | readonly string[];

export type LineKey = "arrives" | "hits" | "misses" | "hurt" | "dies" | "wins" | "escapes";
export type StoryKey = "opening" | "victory" | "hero-dead" | "innocent-killed" | "stalemate";

export interface FighterSpec {
  readonly name: string;
  readonly count?: number;
  readonly health: number;
  readonly weapon?: string;
  readonly damage?: string;
  readonly attack?: number;
  readonly armor?: number;
  readonly target?: TargetRule;
  readonly actions?: readonly ActionSpec[];
  readonly lines?: Readonly<Partial<Record<LineKey, Sentences>>>;
  /** The abilities of the bestiary entry that the battle does not play. */
  readonly leftOut?: readonly string[];
}

export interface EncounterSpec {
  readonly name?: string;
  readonly enemies: readonly FighterSpec[];
  readonly firstStrike?: FirstStrike;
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
  readonly fallen?: "dead" | "down";
  readonly rounds?: number;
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
  readonly rules: Rules;
}

/** A scenario before its preset and its cast have filled in the rules. */
export type AsWritten = Omit<Scenario, "rules"> & { readonly rules: Partial<Rules> };
