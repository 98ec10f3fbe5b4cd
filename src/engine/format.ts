import type { ZodType } from "zod";

/** The keys and list positions that lead to one value of a scenario. */
export type DataPath = readonly PropertyKey[];

/** How a game's scenarios are written. */
export interface Format<Scenario = unknown> {
  /** Gives plain JSON data, which it would accept again unchanged. */
  readonly schema: ZodType<Scenario>;
  readonly sheet?: SheetLayout;
  /** Adapts the scenario of a recording of that version, before it is validated. */
  upgrade?(scenario: unknown, recordingVersion: number): unknown;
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
}
