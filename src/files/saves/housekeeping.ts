import { existsSync, readdirSync } from "node:fs";
import { onDisk } from "../disk.js";

/** For tidying up, where a failure does no harm and must not hide what went before it. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return onDisk(`The saves in ${folder} cannot be listed`, () => readdirSync(folder));
}
