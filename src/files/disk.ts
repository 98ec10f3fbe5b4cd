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
import { refuse } from "../engine/refusal.js";

type Paths = readonly (string | undefined)[];

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "its name is too long",
};

/** Stops at the limit, so an endless file is refused as quickly as a large one. */
export function readBytes(path: string, megabytes: number): Buffer {
  const limit = megabytes * 2 ** 20;
  const bytes = onDisk(path, "read", () => readUpTo(path, limit + 1));
  return bytes.length > limit ? refuse(`${path}: is over the limit of ${megabytes} MB.`) : bytes;
}

export function writeText(path: string, text: string): void {
  onDisk(path, "written", () => writeFileSync(path, text));
}

/** Finds out before the work, and touches nothing. An output may replace no other file in use. */
export function checkOutputs(outputs: Paths, inputs: Paths): void {
  const taken = new Set(
    inputs.flatMap((path) => (path && existsSync(path) ? [identity(path)] : [])),
  );
  for (const path of outputs.filter((output) => output !== undefined)) {
    onDisk(path, "written", () => probe(path));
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

function onDisk<Result>(path: string, verb: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return refuse(`${path}: cannot be ${verb}: ${CAUSES[code] ?? message}.`);
  }
}
