import { cached } from "../../engine/cached.js";
import { type Estimate, type MeanEstimate, meanEstimate, wilson } from "../statistics.js";
import { Column, type ColumnData } from "./column.js";

/** Plain data, so that it can pass between threads. */
export interface TallyData {
  readonly runs: number;
  readonly columns: ReadonlyMap<string, ColumnData>;
}

export const ENDING = "ending";
const NEVER = { count: 0, firstRun: null };

/** Counts outcomes in run order. It comes out the same however the runs are split. */
export class Tally implements TallyData {
  readonly columns = new Map<string, Column>();

  constructor(public runs = 0) {}

  column(name: string): Column {
    return cached(this.columns, name, () => new Column(name));
  }

  /** `later` holds the runs that come next. */
  merge(later: TallyData): void {
    this.runs += later.runs;
    for (const [name, column] of later.columns) this.column(name).merge(column);
  }

  ending(name: string): { count: number; firstRun: number | null } {
    return this.column(ENDING).countOf(name) ?? NEVER;
  }

  rate(ending: string): Estimate {
    return wilson(this.countOf(ENDING, ending), this.runs);
  }

  /** How many runs had that value in that column. */
  countOf(column: string, value: string): number {
    return this.column(column).countOf(value)?.count ?? 0;
  }

  /** How many runs had a number for the measure. */
  countOfNumbers(measure: string): number {
    return this.column(measure).moments()?.count ?? 0;
  }

  holdsNames(measure: string): boolean {
    return this.column(measure).moments() === undefined;
  }

  summary(measure: string): MeanEstimate {
    return meanEstimate(this.column(measure).moments());
  }
}
