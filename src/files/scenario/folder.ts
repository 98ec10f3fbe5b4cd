import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../../engine/refusal.js";
import { ifPossible } from "../housekeeping.js";
import { readText } from "../text.js";
import { EXPECT } from "./expectations.js";
import { fromDocument } from "./syntax/document.js";
import type { Shape } from "./shape.js";

const DATA_FILE = /\.(ya?ml|json|[ct]sv)$/i;
const DOCUMENT = /\.(ya?ml|json)$/i;
/** The size limit of a bestiary, because the folder may hold bestiaries too. */
const MEGABYTES = 50;

export function isFolder(path: string): boolean {
  return ifPossible(() => statSync(path).isDirectory()) ?? false;
}

/** The data files in a folder and in those below it, in one order on every machine. */
export function dataFilesIn(folder: string): string[] {
  return visibleEntries(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return dataFilesIn(path);
    return DATA_FILE.test(path) ? [path] : [];
  });
}

function visibleEntries(folder: string): Dirent[] {
  const entries = ifPossible(() => readdirSync(folder, { withFileTypes: true }));
  if (!entries) refuse(`${folder}: cannot be read.`);
  return entries.filter(({ name }) => !isHidden(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** A file that cannot be read at all may be a scenario with a mistake, and so counts as one. */
export function mayBeScenario(path: string, shape: Shape): boolean {
  if (!DOCUMENT.test(path)) return false;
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
