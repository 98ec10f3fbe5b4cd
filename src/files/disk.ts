import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { isRecord } from "../engine/record.js";
import { Refusal, refuse } from "../engine/refusal.js";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way of its folder",
  EFBIG: "it would pass the system's limit on a file's size",
  EIO: "the disk reported a fault",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a file is in the way of its folder",
  EPERM: "permission is denied",
  EPIPE: "its reader has gone",
  EROFS: "the disk is read-only",
};

/** Stops at the limit, so an endless file is refused as quickly as a large one. */
export function readBytes(path: string, megabytes: number): Buffer {
  const limit = megabytes * 2 ** 20;
  const bytes = onDisk(`${path}: cannot be read`, () => readUpTo(path, limit + 1));
  return bytes.length > limit ? refuse(`${path}: is over the limit of ${megabytes} MB.`) : bytes;
}

function readUpTo(path: string, most: number): Buffer {
  const file = openSync(path, "r");
  try {
    return fill(Buffer.allocUnsafe(roomFor(file, most)), file);
  } finally {
    closeSync(file);
  }
}

/** Returns the buffer size. A pipe or a device reports no size, so it gets the maximum. */
function roomFor(file: number, most: number): number {
  const stats = fstatSync(file);
  return stats.isFile() && stats.size > 0 ? Math.min(stats.size + 1, most) : most;
}

function fill(buffer: Buffer, file: number): Buffer {
  for (let size = 0; ;) {
    const read = readSync(file, buffer, size, buffer.length - size, null);
    if (read === 0) return buffer.subarray(0, size);
    size += read;
  }
}

/** Runs `work`, and turns a file system error into a Refusal whose message starts with `what`. */
export function onDisk<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return refuseDiskError(what, error);
  }
}

export function refuseDiskError(what: string, error: unknown): never {
  if (error instanceof Refusal || !(error instanceof Error)) throw error;
  refuse(`${what}: ${CAUSES[codeOf(error)] ?? error.message}.`);
}

export function codeOf(error: unknown): string {
  return isRecord(error) && typeof error.code === "string" ? error.code : "";
}
