import type { Outcome } from "../../engine/events.js";

export type MeasureValue = number | string;

export interface Count {
  count: number;
  readonly firstRun: number;
}

/** Plain data, so that it can pass between threads. */
export interface Counts {
  readonly runs: number;
  /** For the ending and for each measure: how often each value came. */
  readonly columns: readonly {
    readonly field: string;
    readonly values: Map<MeasureValue, Count>;
  }[];
}

const NEVER = { count: 0, firstRun: null };

/** Counts outcomes in run order. Whole numbers add up the same however the runs are split. */
export class Tally implements Counts {
  runs = 0;
  readonly columns: Counts["columns"];

  constructor(measures: readonly string[]) {
    this.columns = [...new Set(["ending", ...measures])].map((field) => ({
      field,
      values: new Map(),
    }));
  }

  record(outcome: Outcome, run: number): void {
    this.runs++;
    for (const { field, values } of this.columns) {
      const value = (outcome as unknown as Record<string, MeasureValue | null | undefined>)[field];
      if (value !== null && value !== undefined) add(values, value, 1, run);
    }
  }

  /** `later` holds the runs that come next. */
  absorb(later: Counts): void {
    this.runs += later.runs;
    for (const { field, values } of later.columns) {
      const own = this.valuesOf(field);
      for (const [value, { count, firstRun }] of values) add(own, value, count, firstRun);
    }
  }

  ending(name: string): Count | typeof NEVER {
    return this.valuesOf("ending").get(name) ?? NEVER;
  }

  valuesOf(name: string): Map<MeasureValue, Count> {
    return this.columns.find(({ field }) => field === name)!.values;
  }
}

function add(
  values: Map<MeasureValue, Count>,
  value: MeasureValue,
  count: number,
  run: number,
): void {
  const known = values.get(value);
  if (known) known.count += count;
  else values.set(value, { count, firstRun: run });
}
