import type { Omission } from "../engine/events.js";
import { listed } from "./words.js";

/** The one line in which a result says what was not played. Nothing left out gives no line. */
export function omissionLines(omissions: readonly Omission[] = []): string[] {
  if (omissions.length === 0) return [];
  const each = omissions.map(({ name, leftOut }) => `${name}: without ${listed(leftOut)}.`);
  return [`Not played, so the real fight may differ. ${each.join(" ")}`];
}

/** The same for a JSON document or event, which has the field only where there is something. */
export function omissionField(leftOut: readonly Omission[] = []): {
  leftOut?: readonly Omission[];
} {
  return leftOut.length > 0 ? { leftOut } : {};
}

/** Without repeats, for several scenarios together. */
export function distinctOmissions(all: readonly { leftOut?: readonly Omission[] }[]): Omission[] {
  const omissions = all.flatMap(({ leftOut = [] }) => leftOut);
  return [...new Map(omissions.map((each) => [JSON.stringify(each), each])).values()];
}
