import type { Random } from "./dice/random.js";
import type { Outcome } from "./events.js";

/**
 * Supports the `explain` command. The lab plays and counts the games; this interprets the counts.
 */
export interface Explainer {
  /** The fields of the outcome of `play`. Each is a number, or null if the game has no value. */
  readonly measures: readonly string[];
  /** Must play the same game as the setup does with the same `random`. */
  play(random: Random): Outcome;
  explain(counts: MeasureCounts, words: FigureWords, replay: Replay): Promise<Explanation>;
}

/** Plays another scenario with the same seed, and counts its own measures. */
export type Replay = (scenario: unknown, runs: number) => Promise<MeasureCounts>;

/** Statistics for each measure, over the games in which its value was a number. */
export interface MeasureCounts {
  readonly runs: number;
  /** How many games ended so. */
  endings(ending: string): number;
  games(measure: string): number;
  total(measure: string): number;
  /** The first run in which the measure had its median value. */
  typicalRun(measure: string): number | null;
}

export interface FigureWords {
  share(fraction: number): string;
  number(value: number): string;
}

export interface Explanation {
  /** The fields to add to the JSON document. */
  readonly document: object;
  /** The answer in a few lines, which open the report. A page with a verdict is a handout. */
  readonly verdict?: readonly string[];
  /** What to watch for. */
  readonly advice?: readonly string[];
  /** Two or three plain sentences, or none beside a verdict. */
  readonly summary: readonly string[];
  readonly tables: readonly FigureTable[];
  /** Runs worth watching, such as a typical win. */
  readonly examples: readonly { readonly title: string; readonly run: number }[];
}

export interface FigureTable {
  readonly title: string;
  readonly note?: string;
  /** Rows that only a spreadsheet holds. */
  readonly minorRows?: readonly FigureRow[];
  /** The first column holds the name of the row. */
  readonly columns: readonly FigureColumn[];
  readonly rows: readonly FigureRow[];
  /** The key of the column to draw as bars. */
  readonly charted?: string;
  /** A handout leaves it out. */
  readonly isDetail?: boolean;
}

export type FigureRow = Readonly<Record<string, string | number | null>>;

export interface FigureColumn {
  /** Its field in a row, and its title in a CSV file. */
  readonly key: string;
  readonly title: string;
  /** A share is a fraction of 1, shown as a percentage. Left out: text or whole numbers. */
  readonly kind?: "share" | "mean";
}
