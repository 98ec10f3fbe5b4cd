import type { Line } from "../engine/narration.js";

/** How lines appear on one stream. */
export interface Renderer {
  /** The rows of text for a line. Whatever it holds, they are safe to print. */
  draw(line: Line): string[];
  table(table: TextTable): string[];
}

export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** From 0 to 1, one for each row. */
  readonly bars?: readonly number[];
}
