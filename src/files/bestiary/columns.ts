import { refuse } from "../../engine/refusal.js";
import { advice, normalizeKey, quoted } from "../../text/spelling.js";
import type { Shape } from "../scenario/shape.js";

type ColumnTitles = Readonly<Record<string, string>>;

/** Refuses a `columns` that has a key which no fighter has. */
export function checkColumnKeys(columns: ColumnTitles, shape: Shape, file: string): void {
  const stray = Object.keys(columns).find((key) => shape.keyFor(key) === undefined);
  if (stray === undefined) return;
  refuse(`${file}: columns has the unknown key ${quoted(stray)}; ${advice(stray, shape.keys())}`);
}

/** Refuses a `columns` that has a title which the table lacks. */
export function checkColumnTitles(
  columns: ColumnTitles,
  header: readonly string[],
  file: string,
): void {
  const titles = header.map(normalizeKey);
  const stray = Object.values(columns).find((title) => !titles.includes(normalizeKey(title)));
  if (stray !== undefined)
    refuse(`${file}: has no column ${quoted(stray)}; ${advice(stray, header)}`);
}

export function noColumnFor(key: string): string {
  return `no column is known to give the ${key}. If one does, name it with columns: { ${key}: TITLE }.`;
}
