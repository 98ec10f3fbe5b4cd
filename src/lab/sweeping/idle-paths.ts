import { groupedBy } from "../../engine/grouped-by.js";
import { type CandidateRow, isValid } from "./rows.js";

/** The paths that changed no figure, whatever the other path's value. */
export function idlePaths(paths: readonly string[], rows: readonly CandidateRow[]): string[] {
  const valid = rows.filter(isValid);
  return paths.filter((_, axis) => {
    const byOther = groupedBy(valid, ({ values }) => JSON.stringify(values.toSpliced(axis, 1)));
    const lines = [...byOther.values()];
    return lines.some((line) => line.length > 1) && lines.every(isFlat);
  });
}

function isFlat(line: readonly CandidateRow[]): boolean {
  const figures = line.map(({ endings, measures }) => JSON.stringify([endings, measures]));
  return new Set(figures).size === 1;
}
