import type * as z from "zod";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { complaint, sharpest } from "./complaints.js";
import type { Path, SourceMap } from "./source-map.js";

const MOST_SHOWN = 5;

/** The data as the schema gives it back, or a Refusal with a line for each mistake. */
export function validated<Data>(schema: z.ZodType<Data>, data: unknown, places: SourceMap): Data {
  const outcome = schema.safeParse(data, { error: complaint });
  if (outcome.success) return outcome.data;
  const { issues } = outcome.error;
  const lines = issues.slice(0, MOST_SHOWN).map((issue) => explain(sharpest(issue), data, places));
  const rest = issues.length > MOST_SHOWN ? [`And ${issues.length - MOST_SHOWN} more.`] : [];
  return refuse([...new Set(lines), ...rest].join("\n"));
}

function explain(
  { path, code, message }: z.core.$ZodIssue,
  data: unknown,
  places: SourceMap,
): string {
  const subject = namesAlong(path, data).join(".") || "the file";
  const isPredicate = code !== "custom" && /^(is|must|cannot) /.test(message);
  const stop = /[.?]$/.test(message) ? "" : ".";
  return `${places.of(path)}: ${subject}${isPredicate ? "" : ":"} ${message}${stop}`;
}

/** The path as `--set` would spell it: list entries by name, or else counted from 1. */
function namesAlong([step, ...rest]: Path, data: unknown): string[] {
  if (step === undefined) return [];
  const inner = (data as Record<PropertyKey, unknown> | undefined)?.[step];
  const own = isRecord(inner) && typeof inner.name === "string" ? inner.name.slice(0, 40) : "";
  const name = typeof step === "number" ? own || `#${step + 1}` : String(step);
  return [name, ...namesAlong(rest, inner)];
}
