import { refuse } from "../../engine/refusal.js";
import { grouped } from "../../text/words.js";

const MOST_VALUES = 10_000;
const NUMBER = String.raw`\s*([+-]?\d{1,10}(?:\.\d{1,4})?)\s*%?\s*`;
const RANGE = new RegExp(`^${NUMBER}\\.\\.${NUMBER}(?::${NUMBER})?$`);
/** Ranges are counted in whole ten-thousandths, to avoid floating-point error. */
const UNIT = 10_000;
const NESTING = new Map(Object.entries({ "[": 1, "{": 1, "(": 1, "]": -1, "}": -1, ")": -1 }));

/** The values of `FROM..TO[:STEP]` or of `a,b,c`, as text to be set. */
export function valuesIn(text: string, place: string): string[] {
  const items = splitList(text, place);
  if (items.length === 1 && /^[^[{"]*\.\./.test(text)) return inRange(text, place);
  if (/(^|,)\d{1,3},0\d\d(,|$)/.test(text)) refuse(`${place}: commas part values, so write 1000.`);
  if (items.includes("")) refuse(`${place}: a value is empty.`);
  checkCount(items.length, place);
  return items.map((item) => item.replace(/^"(.*)"$/s, "$1"));
}

/** A comma inside brackets, braces or double quotes belongs to its value. */
function splitList(text: string, place: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|[^]/g)) {
    depth += NESTING.get(token) ?? 0;
    items.push(token === "," && depth === 0 ? "" : items.pop() + token);
  }
  if (depth !== 0) refuse(`${place}: a bracket has no partner.`);
  return items.map((item) => item.trim());
}

function inRange(text: string, place: string): string[] {
  const [, ...parts] =
    RANGE.exec(text) ?? refuse(`${place}: write a range like 8..16 or 0%..100%:10%.`);
  const [from = 0, to = 0, step = UNIT] = parts.map((part = "1") =>
    Math.round(Number(part) * UNIT),
  );
  const sign = text.includes("%") ? "%" : "";
  return steps(from, to, step, place).map((units) => `${units / UNIT}${sign}`);
}

/** Both ends are included, also where the step does not land on the last. */
function steps(from: number, to: number, step: number, place: string): number[] {
  if (step <= 0) refuse(`${place}: the step must be above 0.`);
  if (from > to) refuse(`${place}: the lower end comes first.`);
  const length = Math.ceil((to - from) / step) + 1;
  checkCount(length, place);
  return Array.from({ length }, (_, at) => Math.min(to, from + at * step));
}

export function checkCount(values: number, place: string): void {
  if (values > MOST_VALUES) refuse(`${place}: passes the limit of ${grouped(MOST_VALUES)} values.`);
}
