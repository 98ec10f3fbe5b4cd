import * as z from "zod";
import { normalizeKey } from "../../text/spelling.js";

/** What a format may add with zod's `meta`: other spellings of a key, and legal text to warn of. */
type Schema = z.core.JSONSchema.JSONSchema & {
  aliases?: string[];
  doubt?: { pattern: string; warning: string };
};

/** What a format allows at one place, across every alternative that it has there. */
export class Shape {
  private readonly alternatives: readonly Schema[];
  private readonly children = new Map<string, Shape>();
  private spellings?: Map<string, string>;

  private constructor(
    schemas: readonly unknown[],
    private readonly root: Schema,
  ) {
    this.alternatives = schemas.flatMap((schema) => alternativesOf(schema, root));
  }

  static of(schema: z.ZodType): Shape {
    const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    return new Shape([root], root);
  }

  get description(): string | undefined {
    return this.alternatives.find((schema) => schema.description)?.description;
  }

  allows(type: string): boolean {
    return this.alternatives.some((schema) => [schema.type].flat().includes(type as "null"));
  }

  /** The fixed values that may stand here. */
  words(): unknown[] {
    return this.alternatives.flatMap((schema) => schema.enum ?? schema.const ?? []);
  }

  keys(): string[] {
    const named = this.alternatives.flatMap((schema) => Object.keys(schema.properties ?? {}));
    const listed = new Shape(
      this.alternatives.map((schema) => schema.propertyNames),
      this.root,
    );
    return [...new Set([...named, ...listed.words().map(String)])];
  }

  /** The format's own spelling of a key, if it has that key. */
  keyFor(written: string): string | undefined {
    this.spellings ??= new Map(this.keys().flatMap((key) => this.spellingsOf(key)));
    const isOpen = this.spellings.size === 0 && written !== "__proto__";
    return this.spellings.get(normalizeKey(written)) ?? (isOpen ? written : undefined);
  }

  doubtAbout(text: string): string | undefined {
    const doubts = this.alternatives.flatMap((schema) => schema.doubt ?? []);
    return doubts.find(({ pattern }) => new RegExp(pattern).test(text))?.warning;
  }

  /** Where a key belongs that was written one level too high. */
  deeperPathTo(written: string): string | undefined {
    const paths = this.keys().flatMap((key) => {
      const inner = this.field(key).keyFor(written);
      return inner && this.field(key).keys().includes(inner) ? `${key}.${inner}` : [];
    });
    return paths[0];
  }

  field(key: string): Shape {
    const own = ({ properties = {}, additionalProperties }: Schema): unknown =>
      Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    return this.child(`.${key}`, own);
  }

  item(): Shape {
    return this.child("[]", (schema) => schema.items || schema.prefixItems?.[0]);
  }

  /** The field by which `--set` and messages name an entry of this shape. */
  nameKey(): string | undefined {
    const keys = this.keys();
    return keys.includes("name") ? "name" : keys.find((key) => this.field(key).allows("string"));
  }

  private child(id: string, schemaIn: (parent: Schema) => unknown): Shape {
    const child = this.children.get(id) ?? new Shape(this.alternatives.map(schemaIn), this.root);
    this.children.set(id, child);
    return child;
  }

  private spellingsOf(key: string): [string, string][] {
    const aliases = this.field(key).alternatives.flatMap((schema) => schema.aliases ?? []);
    return [key, ...aliases].map((spelling) => [normalizeKey(spelling), key]);
  }
}

function alternativesOf(candidate: unknown, root: Schema): Schema[] {
  if (typeof candidate !== "object" || candidate === null) return [];
  const schema = candidate as Schema;
  const target = schema.$ref === "#" ? root : root.$defs?.[schema.$ref?.split("/")[2] ?? ""];
  const branches = [target, schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...branches.flatMap((branch) => alternativesOf(branch, root))];
}
