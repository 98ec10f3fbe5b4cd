import * as z from "zod";
import type { Format } from "../../engine/format.js";
import { isRecord } from "../../engine/record.js";
import { EXPECT, SCHEMA_LINK } from "./expectations.js";
import type { ReadingHints } from "../../engine/reading-hints.js";
import { type HintedSchema, isSchema } from "./shape.js";
import { asPattern } from "../../text/words.js";

const HINT_NAMES: readonly (keyof ReadingHints)[] = [
  "aliases",
  "wordAliases",
  "amount",
  "rewrites",
  "addenda",
  "whenAbsent",
  "whenNone",
];

const TEXT_OR_NUMBER: HintedSchema[] = [{ type: "string" }, { type: "number" }];

/** The keys that any game's file may have. The reader removes them before validation. */
const COMMON_KEYS: Readonly<Record<string, HintedSchema>> = {
  [SCHEMA_LINK]: { type: "string", description: "This schema's file, for an editor" },
  [EXPECT]: {
    type: "object",
    description: "For check: a range for an ending or a measure, such as victory: 75..85%",
    additionalProperties: { anyOf: TEXT_OR_NUMBER },
  },
};

/** The format as JSON Schema, widened to the usual ways of writing it. Most editors know draft 7. */
export function editorSchema({ schema }: Format, game: string): HintedSchema {
  const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any", target: "draft-7" });
  const parts = schemasIn(root);
  for (const adapt of [addAliases, widen, removeHints]) parts.forEach(adapt);
  const properties = { ...COMMON_KEYS, ...root.properties };
  return { $schema: root.$schema, title: `A scenario for ${game}`, ...root, properties };
}

function schemasIn(schema: unknown): HintedSchema[] {
  if (!isSchema(schema)) return [];
  const { properties, definitions, items, additionalProperties, anyOf, oneOf, allOf } = schema;
  const named = [properties, definitions].flatMap((all): unknown[] =>
    isRecord(all) ? Object.values(all) : [],
  );
  const parts = [named, items, additionalProperties, anyOf, oneOf, allOf].flat();
  return [schema, ...parts.flatMap(schemasIn)];
}

/** Adds aliases as patterns, so that an editor accepts them but suggests only the main keys. */
function addAliases(parent: HintedSchema): void {
  for (const [key, field] of Object.entries(parent.properties ?? {})) {
    const names = isSchema(field) ? spellingsOf(field) : [];
    if (names.length === 0) continue;
    const pattern = `^(${names.map(asPattern).join("|")})$`;
    parent.patternProperties = { ...parent.patternProperties, [pattern]: field };
    if (parent.required?.includes(key)) requireOneOf(parent, [key, ...names]);
  }
}

function spellingsOf({ aliases = [] }: HintedSchema): string[] {
  return [...new Set(aliases.flatMap((alias) => [alias, alias.replaceAll(" ", "_")]))];
}

function requireOneOf(parent: HintedSchema, keys: readonly string[]): void {
  parent.required = parent.required?.filter((key) => !keys.includes(key));
  // A fighter with `from` may inherit the required key from a bestiary.
  const sources = parent.properties?.from ? [...keys, "from"] : keys;
  parent.allOf = [...(parent.allOf ?? []), { anyOf: sources.map((key) => ({ required: [key] })) }];
}

/** An editor takes `damage: 7` for a number, and `resist: fire` for text. The reader takes both. */
function widen(schema: HintedSchema): void {
  const { type, enum: words, items, wordAliases } = schema;
  if (wordAliases) addWords(schema, Object.keys(wordAliases));
  if (type === "string" && !words && schema.const === undefined) schema.type = ["string", "number"];
  if (type === "array" && isSchema(items) && items.type === "string")
    schema.type = ["array", "string"];
}

function addWords(schema: HintedSchema, words: readonly string[]): void {
  const own = schema.const === undefined ? schema.enum : [schema.const];
  if (own) schema.enum = [...own, ...words];
  delete schema.const;
}

function removeHints(schema: HintedSchema): void {
  for (const name of HINT_NAMES) delete schema[name];
}
