import * as z from "zod";
import { cached } from "../../engine/cached.js";
import { advice, normalizeKey, quoted } from "../../text/spelling.js";
import type { ReadingHints } from "../../engine/reading-hints.js";

export type HintedSchema = z.core.JSONSchema.JSONSchema & ReadingHints;

export type Addendum = ReadingHints & { readonly key: string };

/** A cache, because building a Shape takes much longer than reading a small file. */
const KNOWN = new WeakMap<z.ZodType, Shape>();

/** What a format allows at one place, across every alternative that it has there. */
export class Shape {
  private readonly alternatives: readonly HintedSchema[];
  private readonly children = new Map<string, Shape>();
  private knownKeys?: readonly string[];
  private addenda?: readonly Addendum[];
  private spellings?: Map<string, string>;

  private constructor(
    schemas: readonly unknown[],
    private readonly root: HintedSchema,
  ) {
    this.alternatives = [...new Set(schemas.flatMap((schema) => alternativesOf(schema, root)))];
  }

  static of(schema: z.ZodType): Shape {
    return cached(KNOWN, schema, () => {
      const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
      return new Shape([root], root);
    });
  }

  get description(): string | undefined {
    return this.alternatives.find((schema) => schema.description)?.description;
  }

  allows(type: string): boolean {
    return this.alternatives.some((schema) => hasType(schema, type));
  }

  allowsNumber(): boolean {
    return this.allows("integer") || this.allows("number");
  }

  /** Whether any text at all may stand here, as it may for a name. */
  takesFreeText(): boolean {
    const isFree = (schema: HintedSchema): boolean => hasType(schema, "string") && !wordsOf(schema);
    const isUntyped = !this.alternatives.some((schema) => schema.type);
    return !this.isAmount() && (isUntyped || this.alternatives.some(isFree));
  }

  isAmount(): boolean {
    return this.hints("amount").includes(true);
  }

  /** Whether only a fixed set of values is allowed here. */
  isFixed(): boolean {
    const typed = this.alternatives.filter((schema) => schema.type);
    return typed.length > 0 && typed.every(wordsOf);
  }

  /** The fixed values that may stand here. */
  words(): unknown[] {
    return this.alternatives.flatMap((schema) => wordsOf(schema) ?? []);
  }

  /** This hint, from each alternative that has it. */
  hints<Name extends keyof ReadingHints>(name: Name): NonNullable<ReadingHints[Name]>[] {
    const hints = this.alternatives.map((schema: ReadingHints) => schema[name]);
    return hints.filter((hint) => hint !== undefined);
  }

  keys(): readonly string[] {
    return (this.knownKeys ??= this.allKeys());
  }

  /** The format's own spelling of a key, if it has that key. */
  keyFor(written: string): string | undefined {
    this.spellings ??= this.allSpellings();
    const isOpen = this.spellings.size === 0 && written !== "__proto__";
    const key = this.spellings.get(written) ?? this.spellings.get(normalizeKey(written));
    return key ?? (isOpen ? written : undefined);
  }

  /** The addendum that has this title, such as `Damage Bonus`, with the key that it adds to. */
  addendumFor(written: string): Addendum | undefined {
    this.addenda ??= this.keys().flatMap((key) =>
      this.field(key)
        .hints("addenda")
        .flat()
        .map((addendum) => ({ ...addendum, key })),
    );
    const isSame = (alias: string): boolean => normalizeKey(alias) === normalizeKey(written);
    return this.addenda.find(({ aliases = [] }) => aliases.some(isSame));
  }

  /** As `keyFor`, but an addendum is known too, by its first title. */
  columnFor(title: string): string | undefined {
    return this.keyFor(title) ?? this.addendumFor(title)?.aliases?.[0];
  }

  /** Ranks the titles for one key, lowest first: the key itself, and then its aliases in order. */
  rankOf(written: string): number {
    const aliases = this.aliasesOf(this.keyFor(written) ?? "");
    return aliases.map(normalizeKey).indexOf(normalizeKey(written));
  }

  /** What to say of a key that is not allowed here. It may have been written one level too high. */
  whyUnknown(written: string): string {
    const [deeper] = this.keys().flatMap((key) => {
      const inner = this.field(key).keyFor(written);
      return inner && this.field(key).keys().includes(inner) ? `${key}.${inner}` : [];
    });
    const hint = deeper ? `did you mean ${deeper}?` : advice(written, this.keys());
    return `unknown key ${quoted(written)}; ${hint}`;
  }

  field(key: string): Shape {
    const own = ({ properties = {}, additionalProperties }: HintedSchema): unknown =>
      Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    return this.child(`.${key}`, own);
  }

  item(): Shape {
    return this.child("[]", (schema) => schema.items || schema.prefixItems?.[0]);
  }

  defaultOf(key: string): unknown {
    return this.field(key).alternatives.find((schema) => "default" in schema)?.default;
  }

  /** The field by which a path names a list entry of this shape. */
  nameKey(): string | undefined {
    const keys = this.keys();
    return keys.includes("name") ? "name" : keys.find((key) => this.field(key).takesFreeText());
  }

  private child(id: string, schemaIn: (parent: HintedSchema) => unknown): Shape {
    return cached(this.children, id, () => new Shape(this.alternatives.map(schemaIn), this.root));
  }

  private allKeys(): string[] {
    const named = this.alternatives.flatMap((schema) => Object.keys(schema.properties ?? {}));
    const listed = this.child("keys", (schema) => schema.propertyNames).words();
    return [...new Set([...named, ...listed.map(String)])];
  }

  /** The keys come last, so that a key wins over an alias of another. */
  private allSpellings(): Map<string, string> {
    const aliases = this.keys().flatMap((key) => this.aliasesOf(key).map((alias) => [alias, key]));
    const pairs = [...aliases, ...this.keys().map((key) => [key, key])];
    return new Map(pairs.map(([spelling = "", key = ""]) => [normalizeKey(spelling), key]));
  }

  private aliasesOf(key: string): string[] {
    return this.field(key).hints("aliases").flat();
  }
}

function hasType({ type }: HintedSchema, wanted: string): boolean {
  return Array.isArray(type) ? type.some((one) => one === wanted) : type === wanted;
}

function wordsOf(schema: HintedSchema): unknown[] | undefined {
  return schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
}

function alternativesOf(schema: unknown, root: HintedSchema): HintedSchema[] {
  if (!isSchema(schema)) return [];
  const target = schema.$ref === "#" ? root : root.$defs?.[schema.$ref?.split("/")[2] ?? ""];
  const branches = [target, schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...branches.flatMap((branch) => alternativesOf(branch, root))];
}

export function isSchema(candidate: unknown): candidate is HintedSchema {
  return typeof candidate === "object" && candidate !== null;
}
