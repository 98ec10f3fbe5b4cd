import { isRecord } from "../engine/record.js";
import { refuse } from "../engine/refusal.js";

export function ensure(holds: boolean, rule: string): asserts holds {
  if (!holds) refuse(`breaks the rulebook contract: ${rule}.`);
}

export function areWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((word) => typeof word === "string");
}

/** Whether the value survives a round trip through JSON. Fields that are undefined are ignored. */
export function isPlainData(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPlainData);
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  if (!isRecord(value)) return Number.isFinite(value);
  const fields = Object.values(value).filter((field) => field !== undefined);
  return Object.getPrototypeOf(value) === Object.prototype && fields.every(isPlainData);
}
