import type { DataPath } from "../../../engine/format.js";
import { groupedBy } from "../../../engine/grouped-by.js";
import { isRecord } from "../../../engine/record.js";
import { normalizeName } from "../../../text/words.js";
import type { Shape } from "../shape.js";

/** The key under which a mapping keeps the name that it had when it was read. */
export const FIRST_NAME = "$name";

/** One place in a scenario's data where the format allows a value. There may be none. */
export class Cursor {
  private knownChildren?: readonly Cursor[];
  private knownNames?: Map<string, Cursor[]>;

  constructor(
    readonly value: unknown,
    readonly shape: Shape,
    readonly parent?: Cursor,
    readonly key?: string | number,
  ) {}

  get path(): DataPath {
    return this.parent ? [...this.parent.path, this.key ?? ""] : [];
  }

  /** The name that a path may use: a mapping's name field, or the text of a list entry. */
  get name(): string {
    const name = isRecord(this.value) ? this.ownName(this.value) : this.isEntry() && this.value;
    return typeof name === "string" ? name : "";
  }

  isEntry(): boolean {
    return typeof this.key === "number";
  }

  isList(): boolean {
    if (Array.isArray(this.value)) return true;
    return !isRecord(this.value) && !this.shape.allows("object") && this.shape.allows("array");
  }

  /** Whether the value is a scalar or a list, rather than a mapping or empty. */
  isFilledOtherwise(): boolean {
    return this.value !== undefined && this.value !== null && !isRecord(this.value);
  }

  /** The words of an enumeration, and true and false. */
  fixedValues(): string[] {
    const truths = this.shape.allows("boolean") ? [true, false] : [];
    return [...this.shape.words(), ...truths].map(String);
  }

  keyFor(written: string): string | undefined {
    return this.shape.allows("object") ? this.shape.keyFor(written) : undefined;
  }

  field(key: string): Cursor {
    const value = isRecord(this.value) && Object.hasOwn(this.value, key) ? this.value : {};
    return new Cursor(value[key], this.shape.field(key), this, key);
  }

  children(): readonly Cursor[] {
    return (this.knownChildren ??= this.parts());
  }

  descendants(): Cursor[] {
    return this.children().flatMap((child) => [child, ...child.descendants()]);
  }

  /** Finds the parts with this name: among a list's entries, or at any depth inside a mapping. */
  called(name: string): readonly Cursor[] {
    this.knownNames ??= new Map([
      ...groupedBy(this.namedParts(), (part) => normalizeName(part.name)),
      ...groupedBy(this.namedParts(), (part) => normalizeName(part.firstName())),
    ]);
    return this.knownNames.get(normalizeName(name)) ?? [];
  }

  namedParts(): Cursor[] {
    const parts = this.isList()
      ? this.children()
      : this.descendants().filter(({ value }) => isRecord(value));
    return parts.filter((part) => part.name !== "");
  }

  /** A key that starts with `$` is the bookkeeping of an expansion, and no part of the scenario. */
  private parts(): Cursor[] {
    const { value, shape } = this;
    if (Array.isArray(value))
      return Array.from(value, (item, at) => new Cursor(item, shape.item(), this, at));
    const keys = isRecord(value) ? Object.keys(value) : [];
    return keys.filter((key) => !key.startsWith("$")).map((key) => this.field(key));
  }

  private firstName(): string {
    const name = isRecord(this.value) && this.value[FIRST_NAME];
    return typeof name === "string" ? name : this.name;
  }

  private ownName(mapping: Record<string, unknown>): unknown {
    const key = this.isEntry() ? (this.shape.nameKey() ?? "name") : "name";
    return mapping[key] ?? this.shape.defaultOf(key);
  }
}
