import type { ZodType } from "zod";

/** One entry of a bestiary, in the keys of a game's own format. */
export interface BestiaryFighter {
  readonly name: string;
  readonly leftOut?: readonly string[];
}

export interface BestiarySource {
  readonly file: string;
  /** For a key, the title of its column, where that is not a usual one. */
  readonly columns?: Readonly<Record<string, string>>;
}

/** What a game tells the reader of bestiaries. */
export interface BestiaryFormat<Fighter extends BestiaryFighter = BestiaryFighter> {
  readonly schema: ZodType<Fighter>;
  /** The key by which a scenario names its files. */
  readonly naming: ZodType<{ bestiary?: string | BestiarySource | (string | BestiarySource)[] }>;
  /** A table with no column for one of these is refused. */
  readonly neededKeys: readonly string[];
  /** A table with no column for one of these gets a warning. */
  readonly usualKeys: readonly string[];
  /** For an entry in another game's shape, the schema that converts it. */
  converterFor(entry: unknown): ZodType<object> | undefined;
  /** Whether a column or key that the format lacks only describes, as a monster's size does. */
  isDescriptive(title: string): boolean;
  /** A table's cell as the format writes it. */
  readCell(key: string, text: string): CellReading;
  /** What an entry gives to a fighter who has these keys of their own. */
  lend(entry: Fighter, ownKeys: readonly string[]): Fighter;
  /** A few words on an entry, for a list of them. */
  summary(entry: Fighter): string;
}

export interface CellReading {
  readonly text: string;
  /** The cell says more than `text` does. */
  readonly isPartial?: boolean;
}
