import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../../engine/refusal.js";
import { ifPossible } from "../attempt.js";
import { readText } from "../text.js";
import { EXPECT } from "./expectations.js";
import { fromDocument } from "./syntax/document.js";
import type { Shape } from "./shape.js";

const DATA_FILE = /\.(ya?ml|json|[ct]sv)$/i;
const DOCUMENT = /\.(ya?ml|json)$/i;
/** The size limit of a bestiary, because the folder may hold bestiaries too. */
const MEGABYTES = 50;
/** Puts `level-2` before `level-10`. */
const BY_NAME = new Intl.Collator("en", { numeric: true });

export function isFolder(path: string): boolean {
  return ifPossible(() => statSync(path).isDirectory()) ?? false;
}

/** The data files in and below a folder. Links are followed, and a broken one counts as a file. */
export function dataFilesIn(folder: string, seen = new Set<string>()): string[] {
  if (seen.has(realpathSync(folder))) return [];
  seen.add(realpathSync(folder));
  return visiblePaths(folder).flatMap((path) => {
    if (isFolder(path)) return dataFilesIn(path, seen);
    return DATA_FILE.test(path) || !existsSync(path) ? [path] : [];
  });
}

function visiblePaths(folder: string): string[] {
  const names = ifPossible(() => readdirSync(folder)) ?? refuse(`${folder}: cannot be read.`);
  const visible = names.filter((name) => !name.startsWith(".") && name !== "node_modules");
  return visible.sort(BY_NAME.compare).map((name) => join(folder, name));
}

/** A file that cannot be read at all may be a scenario with a mistake, and so counts as one. */
export function mayBeScenario(path: string, shape: Shape): boolean {
  if (!DOCUMENT.test(path)) return !existsSync(path);
  const keys = ifPossible(() => topKeysOf(readText(path, MEGABYTES)));
  return keys?.some((key) => isOwnKey(key, shape)) ?? true;
}

/** Returns no keys for a list, such as a bestiary. */
function topKeysOf(text: string): string[] {
  if (/^\s*\[/.test(text)) return [];
  const node = fromDocument(text, String);
  return "entries" in node ? node.entries.map(({ key }) => key) : [];
}

/** `name` does not count, because every kind of file has that key. */
function isOwnKey(written: string, shape: Shape): boolean {
  const key = shape.keyFor(written);
  return written.toLowerCase() === EXPECT || (key !== undefined && key !== "name");
}
