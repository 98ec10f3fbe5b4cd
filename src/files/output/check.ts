import { accessSync, closeSync, constants, existsSync, openSync, rmSync, statSync } from "node:fs";
import { refuse } from "../../engine/refusal.js";
import { onDisk } from "../disk.js";
import { notedInputs } from "../inputs.js";
import { linkTarget } from "../links.js";

/**
 * Checks that the outputs are writable and distinct. New files are created and removed again,
 * because only the file system knows whether two names are one file (through links or letter case).
 */
export function checkWritable(outputs: readonly string[], inputs: readonly string[]): void {
  const created: string[] = [];
  try {
    for (const path of outputs) created.push(...probe(path));
    checkDistinct(outputs, inputs);
  } finally {
    for (const path of created) rmSync(path, { force: true });
  }
}

/** Returns the path of the file that it created, or an empty list. */
function probe(path: string): string[] {
  const what = `${path}: cannot be written`;
  if (path === "" || /[\\/]$/.test(path)) refuse(`${what}: it names no file.`);
  if (existsSync(path)) return onDisk(what, () => probeExisting(path));
  const target = onDisk(what, () => linkTarget(path));
  const link = target === path ? "" : `, because it links to ${target}`;
  onDisk(what + link, () => create(target));
  return [target];
}

/** Opens nothing: a named pipe would wait for its reader, and then send it an end of file. */
function probeExisting(path: string): [] {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (stats.isSocket()) throw new Error("it is a socket");
  accessSync(path, constants.W_OK);
  return [];
}

function create(path: string): void {
  // Throws ELOOP if links form a loop, which is clearer than the EEXIST of `openSync`.
  statSync(path, { throwIfNoEntry: false });
  closeSync(openSync(path, "wx"));
}

export function checkDistinct(outputs: readonly string[], inputs: readonly string[]): void {
  const taken = new Set(
    [...inputs, ...notedInputs()].filter((path) => existsSync(path)).map(identity),
  );
  for (const path of outputs) {
    if (taken.has(identity(path))) refuse(`${path}: this command already uses that file.`);
    taken.add(identity(path));
  }
}

/** The device and inode numbers, which are the same for every name of one file. */
function identity(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}
