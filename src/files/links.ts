import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";

/** Longer chains are loops, and fail when the file is opened. */
const MOST_LINKS = 40;

/** The file that writing to this path would change or create: a link need not lead to one yet. */
export function linkTarget(path: string, links = 0): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || links === MOST_LINKS) return path;
  const target = readlinkSync(path);
  // `join` would drop a `..` before the links ahead of it are followed.
  const next = isAbsolute(target) ? target : realpathSync.native(dirname(path)) + sep + target;
  return linkTarget(next, links + 1);
}
