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

/** Fills in each `{blank}` that has a value. What is filled in is never read for blanks itself. */
export function filled(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(/\{(\w+)\}/g, (all, name: string) =>
    Object.hasOwn(values, name) ? values[name]! : all,
  );
}

/** The form in which two spellings of one name or word are equal. */
export function normalizeName(text: string): string {
  return text.normalize().trim().toLowerCase().replace(/\s+/g, " ");
}

/** Control characters, and the marks that reverse text: with them a name could rewrite a screen. */
export const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export function sanitize(text: string): string {
  return text.replace(UNSAFE, (mark) => (/\s/.test(mark) ? " " : "\uFFFD"));
}
