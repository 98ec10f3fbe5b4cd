import type { ZodType } from "zod";
import type { BestiaryFormat } from "./bestiary-format.js";

/** The keys and list positions that lead to one value of a scenario. */
export type DataPath = readonly PropertyKey[];

/** How a game's scenarios are written. */
export interface Format<Scenario = unknown> {
  /** Its output must be plain JSON data that passes the schema again unchanged. */
  readonly schema: ZodType<Scenario>;
  readonly sheet?: SheetLayout;
  readonly bestiary?: BestiaryFormat;
  /** Adapts the scenario of a recording of that version, before it is validated. */
  upgrade?(scenario: unknown, recordingVersion: number): unknown;
  /**
   * What can never have an effect. Each is refused where the user wrote it, but not in a bestiary's
   * entry, at one point of a sweep, or in a recording.
   */
  objections?(scenario: Scenario): readonly FormatWarning[];
  /** What the rules leave out of it. The lab refuses that, and a game that is watched goes on. */
  incomplete?(scenario: Scenario): readonly FormatWarning[];
  /** What is valid but probably not meant. Each is shown once, with its file and line. */
  warnings?(scenario: Scenario): readonly FormatWarning[];
  /** The values for `--vary PATH=*` that the schema cannot list, such as the armory's weapons. */
  choices?(scenario: Scenario, path: DataPath): readonly string[] | undefined;
}

export interface FormatWarning {
  readonly path: DataPath;
  readonly message: string;
}

/** How the rows of a CSV table become a scenario. */
export interface SheetLayout {
  /** The column that says what kind of row each one is. */
  readonly column: string;
  /** The scenario's key under which each kind of row goes. */
  readonly keys: Readonly<Record<string, string>>;
  /** Other words for the kinds of row: `{ enemy: ["monster"] }`. */
  readonly synonyms?: Readonly<Record<string, readonly string[]>>;
  /** For a key that holds one entry, the list that takes its rows when there are several. */
  readonly lists?: Readonly<Record<string, string>>;
  /** Rows of the list `of` that share a cell in `column` become one entry of the list `into`. */
  readonly groups?: { readonly column: string; readonly of: string; readonly into: string };
  /** The key with which a message shows how to read an unknown column of numbers. */
  readonly exampleKey?: string;
  /** Whether an unknown column has no bearing on a game, even if it holds numbers. */
  isDescriptive?(title: string): boolean;
  /** For each title, a pattern of cells that show that the column means something else, and why. */
  readonly misfits?: Readonly<Record<string, { readonly pattern: RegExp; readonly cause: string }>>;
}
