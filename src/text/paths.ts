import type { DataPath } from "../engine/format.js";
import { isRecord } from "../engine/record.js";

/** A path for `--set` that stays valid if a name changes: `enemies.#2.health`. */
export function positionalPath(path: DataPath): string {
  return path.map((key) => (typeof key === "number" ? `#${key + 1}` : String(key))).join(".");
}

/** The same path, with an entry's name in place of its position wherever that name is unique. */
export function namedPath(path: DataPath, data: unknown): string {
  return positionalPath(withNames(path, data));
}

function withNames([key, ...rest]: DataPath, data: unknown): DataPath {
  if (key === undefined) return [];
  if (typeof key !== "number") return [key, ...withNames(rest, fieldOf(data, key))];
  const list: unknown[] = Array.isArray(data) ? data : [];
  return [uniqueNameAt(key, list) ?? key, ...withNames(rest, list[key])];
}

function uniqueNameAt(at: number, list: readonly unknown[]): string | undefined {
  const name = fieldOf(list[at], "name");
  const isUnique = list.filter((entry) => fieldOf(entry, "name") === name).length === 1;
  return typeof name === "string" && name && isUnique ? name.slice(0, 40) : undefined;
}

function fieldOf(data: unknown, key: PropertyKey): unknown {
  return isRecord(data) ? data[String(key)] : undefined;
}
