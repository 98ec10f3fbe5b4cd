import { positionalPath } from "../../../text/paths.js";
import type { Cursor } from "./cursor.js";

/** The path with the fewest steps. In a tie, keys are preferred to names. */
export function shortestPath(cursor: Cursor): string {
  return shortestSteps(cursor).join(".");
}

function shortestSteps(cursor: Cursor): string[] {
  if (!cursor.parent) return [];
  const direct = [...shortestSteps(cursor.parent), lastStep(cursor, cursor.parent)];
  const start = ancestorsOf(cursor).find((ancestor) => isFoundByName(cursor, ancestor));
  const named = start ? [...shortestSteps(start), cursor.name] : direct;
  return named.length < direct.length ? named : direct;
}

function lastStep(cursor: Cursor, parent: Cursor): string {
  const isNamed = cursor.isEntry() && isFoundByName(cursor, parent);
  return isNamed ? cursor.name : positionalPath([cursor.key ?? ""]);
}

/** From the top down. */
function ancestorsOf({ parent }: Cursor): Cursor[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

/** A name that contains `=` cannot be used in a path, because `--set` splits its text there. */
function isFoundByName(cursor: Cursor, from: Cursor): boolean {
  const [first, twin] = from.called(cursor.name);
  const isKey = !from.isList() && from.keyFor(cursor.name.split(".")[0] ?? "") !== undefined;
  const isFirst = first !== undefined && first.value === cursor.value;
  return isFirst && !twin && !isKey && !cursor.name.includes("=");
}
