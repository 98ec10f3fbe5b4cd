import { refuse } from "../../../engine/refusal.js";
import { advice, quoted } from "../../../text/spelling.js";
import type { SourceNode } from "../source-node.js";
import { isNumeric, type TableRow } from "../tables/row.js";
import { checkWidth, placeOf, type SourceTable } from "../tables/table.js";
import { SheetBuilder } from "./sheet-builder.js";
import type { SheetColumn } from "./sheet-header.js";
import { SheetRow } from "./sheet-row.js";
import type { SheetRules } from "./sheet-rules.js";

/** A table with one entry in each row. One column says under which scenario key the row goes. */
export class Sheet {
  private readonly kindAt: number;

  constructor(
    private readonly table: SourceTable,
    private readonly rules: SheetRules,
    private readonly columns: readonly SheetColumn[],
  ) {
    this.kindAt = columns.find(({ key }) => key === rules.layout.column)?.at ?? 0;
  }

  node(): SourceNode {
    this.refuseStrays();
    const rows = this.table.rows.filter((row) => !this.kindOf(row).startsWith("#"));
    const entries = new SheetBuilder(this.rules).entriesOf(rows.map((row) => this.read(row)));
    return { place: this.table.path, entries };
  }

  /** Sorting a spreadsheet together with its header puts entries above it. */
  private refuseStrays(): void {
    const { above, header } = this.table;
    const ofKinds = above.filter((row) => this.rules.keyOfKind(this.kindOf(row)));
    const stray = ofKinds.find(({ cells }) => cells.some(isNumeric));
    if (!stray) return;
    refuse(`${placeOf(this.table, stray)}: stands above the header, on line ${header.line}.`);
  }

  private read(row: TableRow): SheetRow {
    checkWidth(this.table, row);
    const filled = this.columns.filter(({ at }) => at !== this.kindAt && row.cells[at]);
    const cells = new Map(filled.map(({ at, key }) => [key, row.cells[at] ?? ""]));
    const key = this.rules.keyOfKind(this.kindOf(row)) ?? this.refuseKind(row);
    return new SheetRow(key, placeOf(this.table, row), cells);
  }

  private refuseKind(row: TableRow): never {
    const { column, keys } = this.rules.layout;
    const kind = this.kindOf(row);
    const problem = kind === "" ? "is empty" : `cannot be ${quoted(kind)}`;
    return refuse(
      `${placeOf(this.table, row)}: ${column} ${problem}; ${advice(kind, Object.keys(keys))}`,
    );
  }

  private kindOf({ cells }: TableRow): string {
    return cells[this.kindAt] ?? "";
  }
}
