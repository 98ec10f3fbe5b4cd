import type { ChalkInstance } from "chalk";
import type { Highlight } from "../engine/line.js";
import { sanitize } from "../text/words.js";

const LETTER = "[\\p{L}\\p{N}]";

/** Colours wrapped rows, so a phrase is found even where it runs on to the next row. */
export class Highlighter {
  /** Longest first, so that "Milk and Cookies" wins over "Milk". */
  private readonly highlights: readonly Highlight[];

  constructor(
    highlights: readonly Highlight[] = [],
    private readonly chalk: ChalkInstance,
  ) {
    const visible = highlights.filter(({ text }) => chalk.level > 0 && text.trim() !== "");
    this.highlights = visible.sort((a, b) => b.text.length - a.text.length);
  }

  apply(rows: readonly string[]): readonly string[] {
    if (this.highlights.length === 0) return rows;
    const phrases = this.highlights.map(({ text }) => `(${patternFor(text)})`).join("|");
    const pattern = new RegExp(`(?<!${LETTER})(?:${phrases})(?!${LETTER})`, "gu");
    const text = rows.join("\n");
    return text.replace(pattern, (found, ...groups) => this.paint(found, groups)).split("\n");
  }

  /** Each highlight has a group of its own in the pattern. */
  private paint(found: string, groups: readonly unknown[]): string {
    const highlight = this.highlights[groups.indexOf(found)];
    return highlight ? this.chalk[highlight.colour](found) : found;
  }
}

function patternFor(phrase: string): string {
  const literal = sanitize(phrase.trim()).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return literal.replace(/ +/g, "\\s+");
}
