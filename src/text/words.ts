import { entryOf } from "../engine/record.js";
/** "1 enemy", "2,000 enemies". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "1,000,000" on every machine, without the start-up cost of Intl. */
export function grouped(whole: number | bigint): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `healthLeft` as "health left". */
export function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z\d])/g, " ").toLowerCase();
}

/** Fills in each `{blank}` that has a value. Braces inside a value stay as they are. */
export function filled(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(/\{(\w+)\}/g, (blank, name: string) => entryOf(values, name) ?? blank);
}

/** Removes differences of letter case, spacing and Unicode form, so that names can be compared. */
export function normalizeName(text: string): string {
  return text.normalize().trim().toLowerCase().replace(/\s+/g, " ");
}

/** Control characters and text-direction marks. A name that has them could corrupt the screen. */
export const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export function sanitize(text: string): string {
  return text.replace(UNSAFE, (mark) => (/\s/.test(mark) ? " " : "\uFFFD"));
}

/** The source of a regular expression that matches just this text. */
export function asPattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
