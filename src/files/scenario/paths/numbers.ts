import type { Cursor } from "./cursor.js";
import { shortestPath } from "./spelled-path.js";

const STARTS_AS_AMOUNT = /^[+-]?\s*(\d|[dw][\d%])/i;

/** Each number, or text that stands for one, such as dice, by the shortest path that sets it. */
export function numbersIn(root: Cursor): Map<string, number | string> {
  const numbers = root.descendants().filter(holdsNumber);
  return new Map(numbers.map((cursor) => [shortestPath(cursor), cursor.value as number | string]));
}

/** A fighter may be called `007`, and a list may hold `2 daggers`. */
function holdsNumber({ value, shape, key }: Cursor): boolean {
  if (shape.isFixed()) return false;
  if (typeof value !== "string") return typeof value === "number";
  const isName = typeof key === "number" || key === "name";
  return !isName && STARTS_AS_AMOUNT.test(value) && (shape.isAmount() || !/[a-z]{3}/i.test(value));
}
