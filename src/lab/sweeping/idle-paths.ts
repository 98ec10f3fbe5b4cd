import { type CandidateRow, isValid } from "./candidate.js";

/** The paths that changed no figure, whatever the other path's value. */
export function idlePaths(paths: readonly string[], rows: readonly CandidateRow[]): string[] {
  const valid = rows.filter(isValid);
  return paths.filter((_, axis) => isIdle(rowsAlong(axis, valid)));
}

/** Groups the rows that differ only in the value of that path. */
function rowsAlong(axis: number, rows: readonly CandidateRow[]): CandidateRow[][] {
  const lines = new Map<string, CandidateRow[]>();
  for (const row of rows) {
    const others = JSON.stringify(row.values.toSpliced(axis, 1));
    if (!lines.get(others)?.push(row)) lines.set(others, [row]);
  }
  return [...lines.values()];
}

function isIdle(lines: readonly CandidateRow[][]): boolean {
  return lines.some((line) => line.length > 1) && lines.every(isFlat);
}

function isFlat(line: readonly CandidateRow[]): boolean {
  return (
    new Set(line.map(({ endings, measures }) => JSON.stringify([endings, measures]))).size === 1
  );
}
