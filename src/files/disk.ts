import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { Refusal, refuse } from "../engine/refusal.js";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way of its folder",
  EFBIG: "it would pass the system's limit on a file's size",
  EIO: "the disk reported a fault",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file is in the way of its folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** Stops at the limit, so an endless file is refused as quickly as a large one. */
export function readBytes(path: string, megabytes: number): Buffer {
  const limit = megabytes * 2 ** 20;
  const bytes = onDisk(`${path}: cannot be read`, () => readUpTo(path, limit + 1));
  return bytes.length > limit ? refuse(`${path}: is over the limit of ${megabytes} MB.`) : bytes;
}

export function writeText(path: string, text: string): void {
  onDisk(`${path}: cannot be written`, () => writeFileSync(path, text));
}

/** Finds out before the work, and touches nothing. An output may replace no other file in use. */
export function checkWritable(outputs: readonly string[], inputs: readonly string[]): void {
  const taken = new Set(inputs.filter((path) => existsSync(path)).map(identity));
  for (const path of outputs) {
    onDisk(`${path}: cannot be written`, () => probe(path));
    if (taken.has(identity(path))) refuse(`${path}: this command already uses that file.`);
    taken.add(identity(path));
  }
}

function probe(path: string): void {
  if (path === "" || /[\\/]$/.test(path)) throw new Error("it names no file");
  const exists = statSync(path, { throwIfNoEntry: false }) !== undefined;
  if (exists) return closeSync(openSync(path, constants.O_WRONLY));
  closeSync(openSync(path, "wx"));
  unlinkSync(path);
}

/** The same for every name of one file, links included. */
function identity(path: string): string {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return stats ? `${stats.dev}:${stats.ino}` : resolve(path);
}

function readUpTo(path: string, most: number): Buffer {
  const file = openSync(path, "r");
  try {
    return fill(Buffer.allocUnsafe(most), file);
  } finally {
    closeSync(file);
  }
}

function fill(buffer: Buffer, file: number): Buffer {
  for (let size = 0; ;) {
    const read = readSync(file, buffer, size, buffer.length - size, null);
    if (read === 0) return buffer.subarray(0, size);
    size += read;
  }
}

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
