import type { SheetLayout } from "../../../engine/format.js";
import { nearMiss, normalizeKey } from "../../../text/spelling.js";
import type { Shape } from "../shape.js";
import { holdsNumbers } from "../tables/table.js";

/** What a layout and a format say about the rows and the titles of a table. */
export class SheetRules {
  private readonly shapes: readonly Shape[];

  constructor(
    readonly layout: SheetLayout,
    private readonly scenario: Shape,
  ) {
    const rows = Object.values(layout.keys).map((key) => this.entryShape(key));
    this.shapes = layout.groups ? [...rows, this.entryShape(layout.groups.into)] : rows;
  }

  /** The scenario's key for a cell of the column that sorts the rows. */
  keyOfKind(cell: string): string | undefined {
    const { keys, synonyms = {} } = this.layout;
    const word = normalizeKey(cell);
    const kind = Object.entries(synonyms).find(([, others]) => others.includes(word))?.[0];
    return Object.entries(keys).find((names) => names.includes(kind ?? word))?.[1];
  }

  keyOfTitle(title: string): string | undefined {
    const own = [this.layout.column, this.layout.groups?.column];
    const key = own.find((column) => column === normalizeKey(title));
    const found = key ?? this.shapes.map((shape) => shape.columnFor(title)).find(Boolean);
    return found === this.layout.groups?.of ? undefined : found;
  }

  rankOf(title: string): number {
    return this.shapes.find((shape) => shape.keyFor(title))?.rankOf(title) ?? -1;
  }

  keys(): string[] {
    const keys = [this.layout.column, ...this.shapes.flatMap((shape) => shape.keys())];
    return [...keys, this.layout.groups?.column ?? ""].filter((key) => this.keyOfTitle(key));
  }

  /** Checks the cells as well as the title: `Mount` is one letter from `count`, but is no slip. */
  keyLike(title: string, cells: readonly string[], keys: readonly string[]): string | undefined {
    const isLonger = (key: string): boolean =>
      normalizeKey(title).startsWith(key) && holdsNumbers(cells) && !this.couldBe("a", key);
    const alike = keys.filter((key) => isLonger(key) || nearMiss(title, [key]));
    return alike.find((key) => cells.some((cell) => this.couldBe(cell, key)));
  }

  private couldBe(cell: string, key: string): boolean {
    if (key === this.layout.column) return this.keyOfKind(cell) !== undefined;
    const field = this.shapes.find((shape) => shape.keyFor(key))?.field(key);
    if (!field) return true;
    if (field.allowsNumber() || field.isAmount()) return /\d/.test(cell);
    if (field.isFixed()) return field.words().includes(cell.toLowerCase());
    return field.allows("string") || field.item().allows("string");
  }

  isList(key: string): boolean {
    return this.scenario.field(key).allows("array");
  }

  /** Whether an entry under the scenario's `key` has that field. */
  takes(key: string, field: string): boolean {
    return this.entryShape(key).columnFor(field) !== undefined;
  }

  private entryShape(key: string): Shape {
    const held = this.scenario.field(key);
    return this.isList(key) ? held.item() : held;
  }
}
