import type { ChalkInstance } from "chalk";
import type { Highlight } from "../engine/line.js";
import { asPattern, sanitize } from "../text/words.js";

type Rows = readonly string[];

const LETTER = "[\\p{L}\\p{N}]";

/** Colours wrapped rows, so a phrase is found even where it runs on to the next row. */
export function highlighted(rows: Rows, chalk: ChalkInstance, all?: readonly Highlight[]): Rows {
  const visible = (all ?? []).filter(({ text }) => chalk.level > 0 && text.trim() !== "");
  if (visible.length === 0) return rows;
  // Longest first, so that "Milk and Cookies" wins over "Milk".
  visible.sort((a, b) => b.text.length - a.text.length);
  const paint = (found: string, ...groups: unknown[]): string =>
    chalk[visible[groups.indexOf(found)]?.colour ?? "reset"](found);
  return rows.join("\n").replace(anyOf(visible), paint).split("\n");
}

/** Whole words only. Each highlight has a group of its own. */
function anyOf(highlights: readonly Highlight[]): RegExp {
  const literals = highlights.map(({ text }) => asPattern(sanitize(text.trim())));
  const phrases = literals.map((literal) => `(${literal.replace(/ +/g, "\\s+")})`).join("|");
  return new RegExp(`(?<!${LETTER})(?:${phrases})(?!${LETTER})`, "gu");
}
