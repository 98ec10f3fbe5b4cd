import { isNoneMark } from "../scalars.js";
import type { SourceEntry, SourceNode } from "../source-node.js";

/** The filled cells of one row by their keys, and the scenario's key under which it goes. */
export class SheetRow {
  constructor(
    readonly key: string,
    readonly place: string,
    private readonly cells: ReadonlyMap<string, string>,
  ) {}

  /** Empty also for a mark such as `N/A`. */
  cell(field: string): string {
    const text = this.cells.get(field) ?? "";
    return isNoneMark(text) ? "" : text;
  }

  fields(): string[] {
    return [...this.cells.keys()];
  }

  entry(field: string, key = field): SourceEntry {
    const { place } = this;
    return { key, place, value: { place, text: this.cells.get(field) ?? "", isInline: true } };
  }

  node(fields: readonly string[]): SourceNode {
    return { place: this.place, entries: fields.map((field) => this.entry(field)) };
  }

  under(key: string): SheetRow {
    return new SheetRow(key, this.place, this.cells);
  }
}
