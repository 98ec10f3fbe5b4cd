/** What a format may add to a field with zod's `meta`, to help the reader. Patterns ignore case. */
export interface ReadingHints {
  /** Other names for its key. */
  readonly aliases?: readonly string[];
  /** Other words for its fixed values: `{ "new rule": "rule" }`. */
  readonly wordAliases?: Readonly<Record<string, string>>;
  /**
   * The field is text that stands for a number, such as dice. `N/A` is then empty, and `7.0` is
   * `7`.
   */
  readonly amount?: boolean;
  /** Patterns and their replacements, which turn other notations into the format's own. */
  readonly rewrites?: readonly (readonly [pattern: string, replacement: string])[];
  /** Further columns that add to this one. Each rewrites `TEXT|CELL` to the field's new text. */
  readonly addenda?: readonly Pick<ReadingHints, "aliases" | "rewrites">[];
  /** The number that `+=` starts from, where the key is left out. */
  readonly whenAbsent?: number;
  /** The text that `N/A` stands for, unless the mapping has one of the keys in `unless`. */
  readonly whenNone?: { readonly text: string; readonly unless: readonly string[] };
}
