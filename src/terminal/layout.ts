import { isNarrow, widthOf, wrappedByWidth } from "./unicode.js";

/** Breaks between words, and inside one only when it is longer than a row. */
export function wrapped(text: string, width: number): string[] {
  if (width === Infinity || widthOf(text) <= width) return [text];
  if (!isNarrow(text)) return wrappedByWidth(text, width);
  const row = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, "g");
  return (text.match(row) ?? [""]).map((part) => part.trimEnd());
}

/** Later rows are set in further than the first, so that each item of a list stands out. */
export function hanging(original: string, width: number, indent = ""): string[] {
  const text = original.normalize();
  const first = firstRow(text, width - indent.length);
  const rest = text.slice(text.indexOf(first) + first.length).trim();
  const later = rest ? wrapped(rest, width - indent.length - 2) : [];
  return [indent + first, ...later.map((row) => `${indent}  ${row}`)];
}

/** Breaks after a sentence if the rest then fits on one row, so that no word is left alone. */
function firstRow(text: string, width: number): string {
  const [row = "", ...more] = wrapped(text, width);
  const end = row.lastIndexOf(". ") + 1;
  const restFits = widthOf(text.slice(end)) < width;
  return more.length > 0 && end > width / 3 && restFits ? row.slice(0, end) : row;
}

/** Cut after the last whole word that fits. */
export function truncated(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${wrapped(text, width - 1)[0]}…`;
}

export function framed(rows: readonly string[]): string[] {
  const inner = Math.max(...rows.map((row) => widthOf(row)));
  const edge = "─".repeat(inner + 2);
  return [`┌${edge}┐`, ...rows.map((row) => `│ ${row}${gap(row, inner)} │`), `└${edge}┘`];
}

/** Labels to the left, figures to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widest = (at: number): number => Math.max(...rows.map((row) => widthOf(row[at] ?? "")));
  const widths = (rows[0] ?? []).map((_, at) => widest(at));
  const padded = (cell: string, at: number): string => {
    const spaces = gap(cell, widths[at] ?? 0);
    return at === 0 ? cell + spaces : spaces + cell;
  };
  return rows.map((row) => row.map(padded).join("  "));
}

/** The spaces that bring a text to a width, wide letters counted twice. */
export function gap(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text)));
}
