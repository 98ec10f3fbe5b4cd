import * as z from "zod";
import type { Format, Rulebook } from "../../engine/rulebook.js";
import { Shape } from "./shape.js";
import { isRecord, type Warn } from "./written.js";

/** All that reading a game's scenarios takes. */
export interface Reading extends Format {
  readonly shape: Shape;
  readonly warn: Warn;
}

export function readingOf(format: Format, warn: Warn = () => null): Reading {
  return { ...format, shape: Shape.of(format.schema), warn };
}

/** A rulebook that states no format takes whatever looks like its default scenario. */
export async function formatOf(rulebook: Rulebook): Promise<Format> {
  const [first] = Object.values(rulebook.scenarios);
  return (await rulebook.format?.()) ?? { schema: schemaLike(first?.scenario) };
}

function schemaLike(example: unknown): z.ZodType {
  if (Array.isArray(example)) return z.array(schemaLike(example[0]));
  if (isRecord(example)) return z.strictObject(fieldsLike(example));
  if (typeof example === "number") return z.number();
  if (typeof example === "boolean") return z.boolean();
  return typeof example === "string" ? z.string() : z.unknown();
}

function fieldsLike(example: Record<string, unknown>): Record<string, z.ZodType> {
  const fields = Object.entries(example).map(
    ([key, value]) => [key, schemaLike(value).default(value)] as const,
  );
  return Object.fromEntries(fields);
}
