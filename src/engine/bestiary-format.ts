import type { ZodType } from "zod";

/** One entry of a bestiary, in the keys of a game's own format. */
export interface BestiaryFighter {
  readonly name: string;
  readonly leftOut?: readonly string[];
}

export interface BestiarySource {
  readonly file: string;
  /** Maps a key to the title of its column, for titles that the reader would not recognise. */
  readonly columns?: Readonly<Record<string, string>>;
}

/** What a game tells the reader of bestiaries. */
export interface BestiaryFormat<Fighter extends BestiaryFighter = BestiaryFighter> {
  readonly schema: ZodType<Fighter>;
  /** The schema of the key in which a scenario lists its bestiary files. */
  readonly naming: ZodType<{ bestiary?: string | BestiarySource | (string | BestiarySource)[] }>;
  /** A table with no column for one of these is refused. */
  readonly neededKeys: readonly string[];
  /** A table with no column for one of these gets a warning. */
  readonly usualKeys: readonly string[];
  /** For an entry in another game's shape, the schema that converts it. */
  converterFor(entry: unknown): ZodType<object> | undefined;
  /** Whether an unknown column is only a description, such as a monster's size. */
  isDescriptive(title: string): boolean;
  /** Converts a table cell to the format's notation. */
  readCell(key: string, text: string): CellReading;
  /** Returns what a fighter inherits from the entry. `ownKeys` are the keys that it sets itself. */
  lend(entry: Fighter, ownKeys: readonly string[]): Fighter;
  /** A few words on an entry, for a list of them. */
  summary(entry: Fighter): string;
}

export interface CellReading {
  readonly text: string;
  /** True when part of the cell was dropped, and is missing from `text`. */
  readonly isPartial?: boolean;
}
