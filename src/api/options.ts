import type { BestiarySource } from "../engine/bestiary-format.js";
import type { Rulebook } from "../engine/rulebook.js";

/** `"PATH=VALUE"`, a list of those, or `{ PATH: VALUE }`. */
export type Assignments = string | readonly string[] | Readonly<Record<string, unknown>>;

/** A built-in's name, a file's path, or the scenario itself. */
export type ScenarioOption = string | object;

export interface GameOptions {
  /** A built-in's name, a module's path, or a rulebook. Left out: the battle. */
  readonly game?: string | (Omit<Rulebook, "narrator"> & Partial<Pick<Rulebook, "narrator">>);
  readonly scenario?: ScenarioOption;
  /** In place of the battle's party: `"fighter 5, 2 wizard 5"`, a list of heroes, or a file. */
  readonly party?: string | readonly string[];
  /** In place of its encounters. Each is some foes, such as `"mage, 4 bandits"`, or a rest. */
  readonly against?: string | readonly string[];
  /** Goes ahead with fighters of whom something is left out. */
  readonly partial?: boolean;
  readonly set?: Assignments;
  readonly bestiary?: string | BestiarySource | readonly (string | BestiarySource)[];
  /** How to read a table's columns: `"reduction=Defense"` or `"skip=Luck"`. */
  readonly column?: Assignments;
}

export interface PlayOptions extends GameOptions {
  readonly seed?: string | number;
  readonly run?: number;
  /** Adds the chance of victory before each fight of a battle. */
  readonly odds?: boolean;
  /** Adds an event for each d20 of a battle. */
  readonly rolls?: boolean;
}

export interface LabOptions extends GameOptions {
  readonly seed?: string | number;
  readonly runs?: number | string;
  readonly workers?: number;
}

export interface ListOptions extends LabOptions {
  /** Which monsters `from=*` or a suggestion may take: `"type=undead"`, or `{ cr: "1..8" }`. */
  readonly where?: Assignments;
}

export interface SuggestOptions extends Omit<ListOptions, "against" | "game"> {
  /** Left out: `hard`. */
  readonly difficulty?: string;
}

export interface SimulateOptions extends LabOptions {
  /** Such as `"0.1%"`. */
  readonly precision?: string;
}

/** `"PATH=VALUES"`, one or two of those, or `{ PATH: "8..12" }`, or `{ PATH: [8, 10] }`. */
export type VaryOption =
  string | readonly string[] | Readonly<Record<string, string | readonly unknown[]>>;

export interface SweepOptions<Vary extends VaryOption = VaryOption> extends ListOptions {
  readonly vary: Vary;
  /** An ending or a measure, to rank the rows by. */
  readonly sort?: string;
  /** A range that every row must hold: `"victory=90%.."`, or `{ victory: "90%.." }`. */
  readonly expect?: Assignments;
}

export interface TuneOptions<Vary extends VaryOption = VaryOption> extends ListOptions {
  readonly vary: Vary;
  /** `"victory=80%"`, `"rounds=4"`, or the same as `{ victory: "80%" }`. */
  readonly target: string | Readonly<Record<string, string | number>>;
}

export interface CompareOptions extends LabOptions {
  /** Left out: `scenario`, or else the game's default. */
  readonly a?: ScenarioOption;
  /** Left out: the same as A. */
  readonly b?: ScenarioOption;
  /** Set for B alone. */
  readonly with?: Assignments;
}

export interface SensitivityOptions extends LabOptions {
  /** Default: the game's first ending. */
  readonly ending?: string;
}

export interface CheckOptions extends Omit<LabOptions, "scenario"> {
  /** Files and folders. */
  readonly files: string | readonly string[];
}
