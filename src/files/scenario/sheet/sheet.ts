import { groupedBy } from "../../../engine/grouped-by.js";
import { refuse } from "../../../engine/refusal.js";
import { advice, normalizeKey, quoted } from "../../../text/spelling.js";
import type { SourceNode, Warn } from "../source-node.js";
import type { TableRow } from "../tables/row.js";
import { checkWidth, placeOf, type SourceTable } from "../tables/table.js";
import { SheetBuilder } from "./sheet-builder.js";
import type { SheetColumn } from "./sheet-header.js";
import { SheetRow } from "./sheet-row.js";
import type { SheetRules } from "./sheet-rules.js";

const SAMPLE_ROWS = 100;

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

  /** The columns whose titles the author may have used for another purpose. */
  unreserved(): SheetColumn[] {
    return this.columns.filter(
      ({ at, title }) => at !== this.kindAt && !this.rules.isReserved(title),
    );
  }

  without(dropped: readonly SheetColumn[]): Sheet {
    const kept = this.columns.filter((column) => !dropped.includes(column));
    return new Sheet(this.table, this.rules, kept);
  }

  /** A copy with only the first rows of each kind. Returns undefined if that would drop no row. */
  sample(): Sheet | undefined {
    const kinds = groupedBy(this.table.rows, (row) => this.rules.keyOfKind(this.kindOf(row)));
    const rows = [...kinds.values()].flatMap((own) => own.slice(0, SAMPLE_ROWS));
    const isLess = rows.length < this.table.rows.length;
    return isLess ? new Sheet({ ...this.table, rows }, this.rules, this.columns) : undefined;
  }

  /** Why a cell of this column probably means something else, though it would be valid. */
  misfitIn({ at, key }: SheetColumn): string | undefined {
    const misfit = this.rules.layout.misfits?.[key];
    const row = misfit && this.table.rows.find(({ cells }) => misfit.pattern.test(cells[at] ?? ""));
    return row && `${placeOf(this.table, row)}: ${quoted(row.cells[at] ?? "")} ${misfit.cause}.`;
  }

  node(warn: Warn): SourceNode {
    const rows = this.table.rows.filter((row) => !this.kindOf(row).startsWith("#"));
    this.refuseStrays(new Set(rows.map((row) => normalizeKey(this.kindOf(row)))));
    const builder = new SheetBuilder(this.rules, warn);
    return {
      place: this.table.path,
      entries: builder.entriesOf(rows.map((row) => this.read(row))),
    };
  }

  /**
   * Refuses entries above the header. Sorting a spreadsheet together with its header puts them
   * there.
   */
  private refuseStrays(used: ReadonlySet<string>): void {
    const { above, header } = this.table;
    const stray = above.find((row) => this.looksLikeEntry(row, used));
    if (!stray) return;
    refuse(`${placeOf(this.table, stray)}: stands above the header, on line ${header.line}.`);
  }

  /**
   * A title line may start with a word such as `Party`. A word that is not reserved counts as a row
   * kind only if the table's rows use such words too.
   */
  private looksLikeEntry(row: TableRow, used: ReadonlySet<string>): boolean {
    const kind = this.kindOf(row);
    if (!this.rules.keyOfKind(kind) || row.cells.filter(Boolean).length < 2) return false;
    return this.rules.isReserved(kind) || [...used].some((word) => !this.rules.isReserved(word));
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
