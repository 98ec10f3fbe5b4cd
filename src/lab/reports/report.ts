import type { TitledTable } from "../../engine/description.js";
import type { Line } from "../../engine/narration.js";
import type { Interval } from "../statistics.js";

/** A job's results, in a form that a terminal, a page and a spreadsheet can each show. */
export interface LabReport {
  readonly title: string;
  /** How the figures were got. */
  readonly method: string;
  /** The answer, which comes first. A page that has one is a handout, with no charts or sources. */
  readonly verdict?: readonly string[];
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
  /** A shorter form of the rows, for a terminal. */
  readonly shortRows?: TitledTable["rows"];
  /** A note on how to read the table. */
  readonly note?: string;
  /** The range of rows that a terminal shows, if the others are of little interest. */
  readonly focus?: readonly [number, number];
  /** Shows the section only in text or only on a page. Default: both. */
  readonly only?: "text" | "page";
  readonly chart?: Chart;
  /** The length of the bar that a terminal draws beside each row. Left out: those of a bar chart. */
  readonly bars?: readonly number[];
}

export interface Chart {
  /**
   * `differences` and unstacked `bars` have one point for each row. The other kinds have one point
   * for each series in a row: a curve, a side of a bar, or a column.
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
export interface Page extends Publication {
  readonly cast: readonly TitledTable[];
  /** Each scenario as YAML. */
  readonly sources: readonly { readonly title: string; readonly text: string }[];
  /** The arguments that make the report again. */
  readonly command: readonly string[];
}
