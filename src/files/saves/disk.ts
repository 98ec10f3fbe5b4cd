import { existsSync, readdirSync } from "node:fs";
import { Refusal, refuse } from "../../engine/refusal.js";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way of its folder",
  EFBIG: "it would pass the system's limit on a file's size",
  EIO: "the disk reported a fault",
  EISDIR: "a folder is in the way",
  ENOENT: "it is missing",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file is in the way of its folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** Does the work, and turns a failure of the disk into a Refusal that opens with `what`. */
export function onDisk<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`${what}: ${CAUSES[codeOf(error)] ?? (error as Error).message}.`);
  }
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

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
