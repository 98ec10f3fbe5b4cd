import type { Line } from "../../engine/narration.js";

/** A job's results, in a form that a terminal, a page and a spreadsheet can each show. */
export interface Report {
  readonly title: string;
  /** How the figures were got. */
  readonly method: string;
  readonly sections: readonly Section[];
  readonly findings: readonly Line[];
  /** A header and rows, with numbers as numbers. */
  readonly sheet: readonly (readonly Cell[])[];
}

export type Cell = string | number | null;

export interface Section {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The rows, from and to, that a terminal shows where the rest would be noise. */
  readonly focus?: readonly [number, number];
  readonly chart: Chart;
}

export interface Chart {
  /** `bars` and `differences` have a point for each row; `curves` one for each series of a row. */
  readonly kind: "bars" | "differences" | "curves";
  readonly labelAxis: string;
  readonly rateAxis: string;
  readonly points: readonly Point[];
}

export interface Point {
  readonly label: string;
  readonly series?: string;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}
