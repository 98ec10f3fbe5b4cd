import { accessSync, closeSync, constants, existsSync, openSync, rmSync, statSync } from "node:fs";
import { refuse } from "../../engine/refusal.js";
import { onDisk } from "../disk.js";
import { notedInputs } from "../inputs.js";
import { linkTarget } from "../links.js";

/**
 * Finds out before the work, and leaves nothing changed. New outputs are created for a moment,
 * because only the file system knows whether two names are one file, by links or by letter case.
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

/** Gives the file that it created, if any. */
function probe(path: string): string[] {
  const what = `${path}: cannot be written`;
  if (path === "" || /[\\/]$/.test(path)) refuse(`${what}: it names no file.`);
  if (existsSync(path)) return onDisk(what, () => probeExisting(path));
  const target = onDisk(what, () => linkTarget(path));
  const link = target === path ? "" : `, because it links to ${target}`;
  onDisk(what + link, () => create(target));
  return [target];
}

/** It is not opened: a named pipe would wait for a reader, and then tell it that we are done. */
function probeExisting(path: string): [] {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (stats.isSocket()) throw new Error("it is a socket");
  accessSync(path, constants.W_OK);
  return [];
}

function create(path: string): void {
  // Names the true cause when links form a loop.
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

/** The same for every name of one file. */
function identity(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}
