import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";

/** A longer chain of links is treated as a loop. Opening the file then fails. */
const MOST_LINKS = 40;

/** Follows symbolic links to the file that a write would change. That file need not exist yet. */
export function linkTarget(path: string, links = 0): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || links === MOST_LINKS) return path;
  const target = readlinkSync(path);
  // `join` is not used: it would resolve `..` before following the links that precede it.
  const next = isAbsolute(target) ? target : realpathSync.native(dirname(path)) + sep + target;
  return linkTarget(next, links + 1);
}
