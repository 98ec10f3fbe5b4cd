import type { Line } from "../engine/narration.js";

/** How lines appear on one stream. */
export interface Renderer {
  /** Returns the rows of text for a line, sanitized for the terminal. */
  draw(line: Line): string[];
  table(table: TextTable): string[];
}

export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** From 0 to 1, one for each row. */
  readonly bars?: readonly number[];
}
