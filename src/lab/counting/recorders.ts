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
  /** Undefined for a field that is not measured. */
  readonly column?: Column;
}

/** Puts each outcome's ending and measures into a tally. */
export class OutcomeRecorder {
  private readonly columns: ReadonlyMap<string, Column>;
  /** The fields of the last outcome, in order. The next outcome nearly always has the same. */
  private readonly layout: FieldColumn[] = [];

  constructor(tally: Tally, measures: readonly string[], nameOf = (field: string) => field) {
    const fields = [...new Set([ENDING, ...measures])];
    this.columns = new Map(fields.map((field) => [field, tally.column(nameOf(field))]));
  }

  /** Walking an object's own fields is several times as fast as looking each one up by name. */
  record(outcome: Outcome, run: number): void {
    let at = 0;
    for (const field in outcome) {
      const column = this.columnAt(at++, field);
      if (column !== undefined) column.record(outcome[field as keyof Outcome], run);
    }
  }

  private columnAt(at: number, field: string): Column | undefined {
    const known = this.layout[at];
    if (known !== undefined && known.field === field) return known.column;
    return (this.layout[at] = { field, column: this.columns.get(field) }).column;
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
