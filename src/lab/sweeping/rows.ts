import type { Provenance } from "../lab.js";
import { type Metric, type MetricValue, type RatesAndMeans, valueOf } from "../metric.js";
import type { SweepValue } from "./variation.js";

/** The result for one combination of values. If there is an `error`, `endings` is empty. */
export interface RowFigures extends RatesAndMeans, Pick<Provenance, "leftOut"> {
  readonly error?: string;
  /** Only where the rows of a document have had different numbers of runs. */
  readonly runs?: number;
}

export interface CandidateRow extends RowFigures {
  readonly values: readonly SweepValue[];
  readonly possibleEndings: readonly string[];
}

export function isValid({ error }: RowFigures): boolean {
  return error === undefined;
}

/** Also undefined if the row is invalid. */
export function figureIn(row: CandidateRow, metric: Metric): MetricValue | undefined {
  return isValid(row) ? valueOf(row, metric) : undefined;
}

/** Every ending that any row lists. */
export function endingsIn(rows: readonly CandidateRow[]): string[] {
  return [...new Set(rows.flatMap(({ endings }) => Object.keys(endings)))];
}

/** The endings that at least one row can have. */
export function endingMetrics(rows: readonly CandidateRow[]): Metric[] {
  const canHave = (row: CandidateRow, name: string): boolean =>
    row.possibleEndings.includes(name) || (row.endings[name]?.rate ?? 0) > 0;
  const possible = endingsIn(rows).filter((name) => rows.some((row) => canHave(row, name)));
  return possible.map((name) => ({ kind: "ending", name }));
}

export function measureMetrics(rows: readonly CandidateRow[]): Metric[] {
  const names = new Set(rows.flatMap(({ measures = {} }) => Object.keys(measures)));
  return [...names].map((name) => ({ kind: "measure", name }));
}

/** What a grid shows unless told. There is no ending if the work was stopped before a valid row. */
export function firstEnding(rows: readonly CandidateRow[]): Metric {
  return endingMetrics(rows)[0] ?? { kind: "ending", name: "" };
}
