import type { Omission } from "../engine/events.js";
import { listed } from "./words.js";

/** Returns one line that lists what was not played, or no lines if nothing was left out. */
export function omissionLines(omissions: readonly Omission[] = []): string[] {
  if (omissions.length === 0) return [];
  const each = omissions.map(({ name, leftOut }) => `${name}: without ${listed(leftOut)}.`);
  return [`Not played, so the real fight may differ. ${each.join(" ")}`];
}

/** The `leftOut` field of a JSON document or event. It is absent when the list is empty. */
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
