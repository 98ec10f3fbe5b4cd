import type { Cursor } from "./cursor.js";
import { shortestPath } from "./spelled-path.js";

/** A number of a scenario, or text that stands for one, such as dice or a percentage. */
export interface ScenarioNumber {
  /** The shortest path that `--set` takes for it. */
  readonly path: string;
  readonly value: number | string;
  readonly kind: "integer" | "number" | "text";
  readonly min?: number;
  readonly max?: number;
}

const STARTS_AS_AMOUNT = /^[+-]?\s*(\d|[dw][\d%])/i;

export function numbersIn(root: Cursor): ScenarioNumber[] {
  return root.descendants().flatMap((cursor) => numberAt(cursor) ?? []);
}

function numberAt(cursor: Cursor): ScenarioNumber | undefined {
  const { value, shape } = cursor;
  if (shape.isFixed()) return undefined;
  if (isAmountText(value, cursor)) return { path: shortestPath(cursor), value, kind: "text" };
  if (typeof value !== "number") return undefined;
  const kind = shape.allows("number") ? "number" : "integer";
  return { path: shortestPath(cursor), value, kind, ...shape.bounds() };
}

/** A fighter may be called `007`, and a list may hold `2 daggers`. */
function isAmountText(value: unknown, cursor: Cursor): value is string {
  if (typeof value !== "string" || cursor.isEntry() || cursor.key === "name") return false;
  return STARTS_AS_AMOUNT.test(value) && (cursor.shape.isAmount() || !/[a-z]{3}/i.test(value));
}
