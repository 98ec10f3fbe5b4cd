import type { ColumnTitles } from "../../../engine/bestiary-format.js";
import { refuse } from "../../../engine/refusal.js";
import { advice, normalizeKey, quoted } from "../../../text/spelling.js";

/** Stands in place of a key, for a column that is not to be read. */
export const SKIP = "skip";

/** What the user has said of a table's columns, with `--column` or `columns`. */
export class ColumnChoices {
  private readonly pairs: readonly (readonly [key: string, title: string])[];
  private readonly byTitle: ReadonlyMap<string, string>;

  constructor(columns: ColumnTitles = {}) {
    this.pairs = Object.entries(columns).flatMap(([key, titles]) =>
      [titles].flat().map((title) => [key, title] as const),
    );
    this.byTitle = new Map(this.pairs.map(([key, title]) => [normalizeKey(title), key]));
  }

  has(title: string): boolean {
    return this.byTitle.has(normalizeKey(title));
  }

  /** The title as it is to be read: the key that the user gave it, or else itself. */
  meaningOf(title: string): string {
    return this.byTitle.get(normalizeKey(title)) ?? title;
  }

  checkKeys(isKnown: (key: string) => unknown, keys: readonly string[], file: string): void {
    const [stray] = this.pairs.find(([key]) => key !== SKIP && !isKnown(key)) ?? [];
    if (stray === undefined) return;
    refuse(`${file}: a column is given the unknown key ${quoted(stray)}; ${advice(stray, keys)}`);
  }

  checkTitles(header: readonly string[], file: string): void {
    const titles = header.map(normalizeKey);
    const [, stray] = this.pairs.find(([, title]) => !titles.includes(normalizeKey(title))) ?? [];
    if (stray === undefined) return;
    refuse(`${file}: has no column ${quoted(stray)}; ${advice(stray, header)}`);
  }
}

/** The option, as it is typed in a shell. */
export function columnOption(key: string, title: string): string {
  const choice = `${key}=${title.slice(0, 200)}`;
  return `--column ${/^[\w=]+$/.test(choice) ? choice : `'${choice.replaceAll("'", `'\\''`)}'`}`;
}
