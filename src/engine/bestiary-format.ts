import type { ZodType } from "zod";

/** One entry of a bestiary, in the keys of a game's own format. */
export interface BestiaryFighter {
  readonly name: string;
  readonly leftOut?: readonly string[];
  /** The words that were not understood, by the feature that they left out. */
  readonly unread?: Readonly<Record<string, string>>;
}

/** Maps a key to the title of its column. The columns under `skip` are not read. */
export type ColumnTitles = Readonly<Record<string, string | readonly string[]>>;

export interface BestiarySource {
  readonly file: string;
  readonly columns?: ColumnTitles;
}

/** Definitions that a scenario may use by name, in lists such as `traits` and `spells`. */
export interface Glossary {
  namesIn(list: string): readonly string[];
  definition(list: string, name: string): unknown;
  /** Whether it is known, and known to change nothing in a fight. */
  hasNoEffect(list: string, name: string): boolean;
  /** A further file of the data, as it stands. */
  table(name: string): unknown;
}

/** What a game tells the reader of bestiaries. */
export interface BestiaryFormat<Fighter extends BestiaryFighter = BestiaryFighter> {
  readonly schema: ZodType<Fighter>;
  /** The schema of the key in which a scenario lists its bestiary files. */
  readonly naming: ZodType<{ bestiary?: string | BestiarySource | (string | BestiarySource)[] }>;
  /** The schema of a definition, by its list. */
  readonly definitions: Readonly<Record<string, ZodType>>;
  /** Copies what the scenario names into it, and gives each name that stands for nothing. */
  borrow(
    scenario: Record<string, unknown>,
    from: Glossary,
    cast: readonly unknown[],
  ): readonly UnknownName[];
  /** A table with no column for one of these is refused. */
  readonly neededKeys: readonly string[];
  /** The keys that a fight would read, and that this fighter does not have. */
  lacks(fighter: Partial<Fighter>): readonly string[];
  /** The stat blocks of running text. */
  entriesIn(text: string): readonly WrittenEntry[];
  /** An entry that is written in sentences, as a fighter. Undefined for any other. */
  converted(entry: unknown, known: Glossary): object | undefined;
  /** Whether an unknown column is only a description, such as a monster's size. */
  isDescriptive(title: string): boolean;
  /** Converts a table cell to the format's notation. */
  readCell(key: string, text: string, title: string): CellReading;
  /** Returns what a fighter inherits from the entry. `ownKeys` are the keys that it sets itself. */
  lend(entry: Fighter, ownKeys: readonly string[]): Fighter;
  /** For `--where KEY=VALUE`. It refuses a key or a value that it does not know. */
  where(key: string, value: string): (entry: BestiaryFighter) => boolean;
  /** A few words on an entry, for a list of them. */
  summary(entry: Fighter): string;
}

export interface WrittenEntry {
  readonly line: number;
  readonly data: object;
}

export interface CellReading {
  readonly text: string;
  /** True when part of the cell was dropped, and is missing from `text`. */
  readonly isPartial?: boolean;
}

interface UnknownName {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}
