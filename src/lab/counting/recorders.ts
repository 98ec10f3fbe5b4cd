import type { Outcome } from "../../engine/events.js";
import type { Column } from "./column.js";
import { ENDING, type Tally } from "./tally.js";

/** The column of a rival's own values. Rivals count from 0. */
export function rivalColumn(rival: number, field: string): string {
  return `${field} of rival ${rival + 1}`;
}

/** The column of each run's pair of endings, or of a measure's change from the first scenario. */
export function changeColumn(rival: number, field: string): string {
  return `${field} against rival ${rival + 1}`;
}

export function pairOf(firstEnding: string, rivalEnding: string): string {
  return `${firstEnding}\n${rivalEnding}`;
}

interface FieldColumn {
  readonly field: string;
  readonly column: Column;
}

/** Puts each outcome's ending and measures into a tally. */
export class OutcomeRecorder {
  private readonly columns: readonly FieldColumn[];

  constructor(tally: Tally, measures: readonly string[], nameOf = (field: string) => field) {
    const fields = [...new Set([ENDING, ...measures])];
    this.columns = fields.map((field) => ({ field, column: tally.column(nameOf(field)) }));
  }

  record(outcome: Outcome, run: number): void {
    for (const { field, column } of this.columns) column.record(fieldOf(outcome, field), run);
  }
}

/** Puts a rival's outcome into a tally, and how it differs from the first scenario's. */
export class PairRecorder {
  private readonly own: OutcomeRecorder;
  private readonly changes: OutcomeRecorder;

  constructor(
    tally: Tally,
    private readonly measures: readonly string[],
    rival: number,
  ) {
    this.own = new OutcomeRecorder(tally, measures, (field) => rivalColumn(rival, field));
    this.changes = new OutcomeRecorder(tally, measures, (field) => changeColumn(rival, field));
  }

  record(first: Outcome, rival: Outcome, run: number): void {
    const change: Record<string, number | null> = {};
    for (const measure of this.measures) change[measure] = changeIn(measure, first, rival);
    this.own.record(rival, run);
    this.changes.record({ ...change, ending: pairOf(first.ending, rival.ending) }, run);
  }
}

function changeIn(measure: string, first: Outcome, rival: Outcome): number | null {
  const [before, after] = [fieldOf(first, measure), fieldOf(rival, measure)];
  return typeof before === "number" && typeof after === "number" ? after - before : null;
}

function fieldOf(outcome: object, field: string): unknown {
  return (outcome as Record<string, unknown>)[field];
}
