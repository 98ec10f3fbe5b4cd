import { groupedBy } from "../../engine/grouped-by.js";
import { total } from "../../engine/total.js";
import type { Metric } from "../metric.js";
import type { SweepResult } from "./sweep.js";
import type { SweepValue } from "./variation.js";
import { figureIn } from "./rows.js";

/** One row or column of a grid. */
export interface LineMean {
  readonly value: SweepValue;
  /** Null if the line lacks a cell that another has, since the two could not be compared. */
  readonly mean: number | null;
}

/** For each value of one path, the mean over all the values of the other. */
export function meansAlong({ rows }: SweepResult, axis: number, metric: Metric): LineMean[] {
  const rated = rows.filter((row) => figureIn(row, metric));
  const width = new Set(rated.map(({ values }) => values[1 - axis])).size;
  return [...groupedBy(rows, ({ values }) => values[axis] ?? "")].map(([value, line]) => {
    const found = line.flatMap((row) => figureIn(row, metric) ?? []);
    const isWhole = width > 0 && found.length >= width;
    return { value, mean: isWhole ? total(found, (each) => each.value) / found.length : null };
  });
}

export function highestFirst(means: readonly LineMean[]): LineMean[] {
  return means.toSorted((a, b) => (b.mean ?? -Infinity) - (a.mean ?? -Infinity) || 0);
}
