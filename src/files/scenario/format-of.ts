import * as z from "zod";
import { isRecord } from "../../engine/record.js";
import type { Format } from "../../engine/format.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { ReadContext } from "./context.js";
import { Shape } from "./shape.js";
import { type Warn, warningOnce } from "./source-node.js";

const SCALARS: Readonly<Record<string, z.ZodType>> = {
  number: z.number(),
  string: z.string(),
  boolean: z.boolean(),
};

export function readContextOf(format: Format, warn: Warn = () => null): ReadContext {
  return { ...format, shape: Shape.of(format.schema), warn: warningOnce(warn) };
}

/** A cache, because building a schema takes much longer than reading a small file with it. */
const LOADED = new WeakMap<Rulebook, Format>();

/** A rulebook that states no format takes whatever looks like its built-in scenarios. */
export async function formatOf(rulebook: Rulebook): Promise<Format> {
  const format = LOADED.get(rulebook) ?? (await rulebook.format?.());
  if (format) LOADED.set(rulebook, format);
  const examples = Object.values(rulebook.scenarios).map(({ scenario }) => scenario);
  return format ?? { schema: schemaLike(examples, true) };
}

/** The entries of a list get no defaults, because they differ from each other. */
function schemaLike(examples: readonly unknown[], hasDefaults: boolean): z.ZodType {
  const kinds = new Set(examples.map(kindOf));
  const schemas = [...kinds].map((kind) => schemaOfKind(kind, examples, hasDefaults));
  return schemas.length > 1 ? z.union(schemas) : (schemas[0] ?? z.unknown());
}

function schemaOfKind(kind: string, examples: readonly unknown[], hasDefaults: boolean): z.ZodType {
  if (kind === "list") return z.array(schemaLike(examples.filter(Array.isArray).flat(), false));
  if (kind === "record") return recordLike(examples.filter(isRecord), hasDefaults);
  return SCALARS[kind] ?? z.unknown();
}

function recordLike(examples: Record<string, unknown>[], hasDefaults: boolean): z.ZodType {
  const keys = new Set(examples.flatMap((example) => Object.keys(example)));
  const valuesOf = (key: string): unknown[] => examples.map((example) => example[key]);
  const fields = [...keys].map((key) => [key, fieldLike(valuesOf(key), hasDefaults)] as const);
  return z.strictObject(Object.fromEntries(fields));
}

function fieldLike(values: readonly unknown[], hasDefaults: boolean): z.ZodType {
  const given = values.filter((value) => value !== undefined);
  const schema = schemaLike(given, hasDefaults);
  if (given.length < values.length) return schema.optional();
  return hasDefaults ? schema.default(given[0]) : schema;
}

function kindOf(example: unknown): string {
  if (Array.isArray(example)) return "list";
  if (example === null) return "anything";
  return isRecord(example) ? "record" : typeof example;
}
