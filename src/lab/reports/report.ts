import type { TitledTable } from "../../engine/description.js";
import type { Line } from "../../engine/narration.js";
import type { Interval } from "../statistics.js";

/** A job's results, in a form that a terminal, a page and a spreadsheet can each show. */
export interface LabReport {
  readonly title: string;
  /** How the figures were got. */
  readonly method: string;
  /** For standard error, and for the top of a page. */
  readonly warnings?: readonly string[];
  /** What comes before the sections. */
  readonly lead?: readonly Line[];
  readonly sections: readonly Section[];
  readonly findings: readonly Line[];
  /** A header and rows, with numbers as numbers. */
  readonly sheet: readonly (readonly Cell[])[];
}

export type Cell = string | number | null;

export interface Section extends TitledTable {
  /** For a screen reader, which hears a column's title before each cell. */
  readonly plainColumns?: readonly string[];
  /** The same rows in fewer letters, for a table on a screen. */
  readonly shortRows?: TitledTable["rows"];
  /** How to read it. */
  readonly note?: string;
  /** The rows, from and to, that a terminal shows where the rest would be noise. */
  readonly focus?: readonly [number, number];
  /** Left out: both. */
  readonly only?: "text" | "page";
  readonly chart?: Chart;
  /** The length of the bar that a terminal draws beside each row. Left out: those of a bar chart. */
  readonly bars?: readonly number[];
}

export interface Chart {
  /**
   * `differences` has a point for each row, and so have `bars`, unless they are stacked by series.
   * The others have one for each series of a row: a curve, a side of a bar, or a column.
   */
  readonly kind: "bars" | "differences" | "curves" | "tornado" | "heat";
  readonly labelAxis: string;
  readonly valueAxis: string;
  readonly seriesAxis?: string;
  /** Left out: the values are fractions of 1, to be shown as percentages. */
  readonly unit?: "number";
  readonly points: readonly ChartPoint[];
}

export interface ChartPoint extends Interval {
  readonly label: string;
  readonly series?: string;
  readonly value: number;
}

/** A report with all that its reader needs to know what was played. */
export interface Publication extends LabReport {
  /** The rules in force, and what to know about them. */
  readonly summary: readonly Line[];
  readonly isPartial: boolean;
}

/** A page also holds what is too long for a terminal. */
export type Page = Publication & PageAppendix;

export interface PageAppendix {
  readonly cast: readonly TitledTable[];
  /** Each scenario as YAML. */
  readonly sources: readonly { readonly title: string; readonly text: string }[];
  /** The arguments that make the report again. */
  readonly command: readonly string[];
}
