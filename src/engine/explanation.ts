import type { Random } from "./dice/random.js";
import type { Outcome } from "./events.js";

/** A setup's offer to say who does what in its games. The lab plays and counts; this only reads. */
export interface Explainer {
  /** The fields of the outcomes of `play`: each a number, or null for a game that has none. */
  readonly measures: readonly string[];
  /** The same game as the setup plays with those dice. */
  play(random: Random): Outcome;
  explain(counts: MeasureCounts, words: FigureWords): Promise<Explanation>;
}

/** What the lab found of each measure, over the games in which it was a number. */
export interface MeasureCounts {
  readonly runs: number;
  games(measure: string): number;
  total(measure: string): number;
  /** The first run that had its median. */
  typicalRun(measure: string): number | null;
}

export interface FigureWords {
  share(fraction: number): string;
  number(value: number): string;
}

export interface Explanation {
  /** The fields that it adds to the JSON document. */
  readonly document: object;
  /** Two or three plain sentences. */
  readonly summary: readonly string[];
  readonly tables: readonly FigureTable[];
  /** Runs worth watching, such as a typical win. */
  readonly examples: readonly { readonly title: string; readonly run: number }[];
}

export interface FigureTable {
  readonly title: string;
  readonly note?: string;
  /** The first names the row. */
  readonly columns: readonly FigureColumn[];
  readonly rows: readonly FigureRow[];
  /** The key of the column to draw as bars. */
  readonly charted?: string;
}

export type FigureRow = Readonly<Record<string, string | number | null>>;

export interface FigureColumn {
  /** Its field in a row, and its title in a CSV file. */
  readonly key: string;
  readonly title: string;
  /** A share is a fraction of 1, shown as a percentage. Left out: text or whole numbers. */
  readonly kind?: "share" | "mean";
}
