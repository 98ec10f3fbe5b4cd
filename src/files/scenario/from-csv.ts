import { refuse } from "../../engine/refusal.js";
import type { Format } from "../../engine/rulebook.js";
import { advice, nearMiss, quoted, normalizeKey } from "../../text/spelling.js";
import { type Row, type Table, tableIn } from "./csv-rows.js";
import { tidied } from "./scalars.js";
import type { Shape } from "./shape.js";
import type { Warn, SourceNode, SourceEntry } from "./source-node.js";

/** The key of each column; none for one that the format does not know. */
type Columns = readonly (string | undefined)[];
type Layout = NonNullable<Format["sheet"]>;

/** Reads a table with one entry a row, which one column sorts under the scenario's keys. */
export class SheetReader {
  private readonly rowShapes: readonly Shape[];

  constructor(
    private readonly path: string,
    private readonly layout: Layout,
    private readonly shape: Shape,
  ) {
    const shapes = Object.values(layout.keys).map((key) => shape.field(key));
    this.rowShapes = shapes.map((held) => (held.allows("array") ? held.item() : held));
  }

  read(text: string, warn: Warn): SourceNode {
    const table = tableIn(text, this.path, (cell) => this.keyFor(cell) !== undefined);
    const columns = this.columnsOf(table.header);
    this.refuseStrays(table, columns);
    this.unknownColumns(table, columns).forEach((message) => warn(message));
    const filled = table.rows.filter((row) => this.isEntry(row, table.header));
    const entries = this.grouped(filled.map((row) => this.entryOf(row, columns)));
    return { place: this.path, entries };
  }

  /** Sorting a sheet along with its header leaves entries where a title would be. */
  private refuseStrays({ above, header }: Table, columns: Columns): void {
    const at = columns.indexOf(this.layout.column);
    const isKind = (cell = ""): boolean => Object.hasOwn(this.layout.keys, normalizeKey(cell));
    const stray = above.find(({ cells }) => isKind(cells[at]) && cells.filter(Boolean).length > 1);
    if (stray) refuse(`${this.placeOf(stray)}: stands above the header, on line ${header.line}.`);
  }

  private keyFor(cell: string): string | undefined {
    const title = tidied(cell);
    if (normalizeKey(title) === this.layout.column) return this.layout.column;
    return this.rowShapes.map((shape) => shape.keyFor(title)).find(Boolean);
  }

  private columnsOf(header: Row): Columns {
    const columns = header.cells.map((cell) => this.keyFor(cell));
    const twice = columns.find((key, at) => key && columns.indexOf(key) < at);
    if (twice) refuse(`${this.placeOf(header)}: two columns give the ${twice}.`);
    this.refuseSlips(header, columns);
    if (columns.includes(this.layout.column)) return columns;
    return refuse(`${this.placeOf(header)}: the column ${this.layout.column} is missing.`);
  }

  private refuseSlips(header: Row, columns: Columns): void {
    const known = [this.layout.column, ...this.rowShapes.flatMap((shape) => shape.keys())];
    const missing = known.filter((key) => !columns.includes(key));
    const slip = header.cells.find((cell, at) => !columns[at] && nearMiss(cell, missing));
    if (!slip) return;
    refuse(`${this.placeOf(header)}: unknown column ${quoted(slip)}; ${advice(slip, missing)}`);
  }

  private unknownColumns({ header, rows }: Table, columns: Columns): string[] {
    return header.cells.flatMap((title, at) => {
      if (columns[at] || !(title || rows.some(({ cells }) => cells[at]))) return [];
      const column = title ? quoted(title) : `${at + 1}, which has no title,`;
      return [`${this.placeOf(header)}: the column ${column} is not known, and is ignored.`];
    });
  }

  /** A header may be repeated, as it is where two tables were joined. */
  private isEntry(row: Row, header: Row): boolean {
    const surplus = row.cells.slice(header.cells.length).find(Boolean);
    if (surplus) refuse(`${this.placeOf(row)}: ${quoted(surplus)} stands under no column.`);
    return row.cells.join("\n") !== header.cells.join("\n");
  }

  private entryOf(row: Row, columns: Columns): SourceEntry {
    const place = this.placeOf(row);
    const entries = columns.flatMap((key, at) =>
      key && key !== this.layout.column
        ? [{ key, place, value: { place, text: row.cells[at] ?? "" } }]
        : [],
    );
    const kind = row.cells[columns.indexOf(this.layout.column)] ?? "";
    return { key: this.keyOfKind(kind, place), place, value: { place, entries } };
  }

  private keyOfKind(kind: string, place: string): string {
    const { column, keys } = this.layout;
    const found = Object.entries(keys).find((names) => names.includes(normalizeKey(kind)));
    const problem = kind === "" ? "is empty" : `cannot be ${quoted(kind)}`;
    return (
      found?.[1] ?? refuse(`${place}: ${column} ${problem}; ${advice(kind, Object.keys(keys))}`)
    );
  }

  /** Rows under a key that holds a list become that list. */
  private grouped(rows: readonly SourceEntry[]): SourceEntry[] {
    return Object.values(this.layout.keys).flatMap((key) => {
      const own = rows.filter((row) => row.key === key);
      if (!own[0] || !this.shape.field(key).allows("array")) return own;
      return [{ ...own[0], value: { place: this.path, items: own.map((row) => row.value) } }];
    });
  }

  private placeOf({ line }: Row): string {
    return `${this.path}, line ${line}`;
  }
}
