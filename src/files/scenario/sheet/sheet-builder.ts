import type { SheetLayout } from "../../../engine/format.js";
import { groupedBy } from "../../../engine/grouped-by.js";
import { refuse } from "../../../engine/refusal.js";
import { normalizeName } from "../../../text/words.js";
import type { SourceEntry, SourceNode } from "../source-node.js";
import type { SheetRow } from "./sheet-row.js";
import type { SheetRules } from "./sheet-rules.js";

type Groups = NonNullable<SheetLayout["groups"]>;

/** Puts the rows of a table under the keys of a scenario. */
export class SheetBuilder {
  private readonly layout: SheetLayout;

  constructor(private readonly rules: SheetRules) {
    this.layout = rules.layout;
  }

  entriesOf(rows: readonly SheetRow[]): SourceEntry[] {
    const lists = Object.entries(this.layout.lists ?? {});
    const placed = lists.reduce((all, [one, list]) => inList(all, one, list), rows);
    const byKey = groupedBy(placed, (row) => this.keyOf(row));
    return [...byKey].flatMap(([key, own]) => this.entriesUnder(key, own));
  }

  private keyOf(row: SheetRow): string {
    const { groups } = this.layout;
    return groups?.of === row.key && row.cell(groups.column) ? groups.into : row.key;
  }

  private entriesUnder(key: string, rows: readonly SheetRow[]): SourceEntry[] {
    const { groups } = this.layout;
    const items = groups?.into === key ? this.groupNodes(rows, groups) : this.rowNodes(rows);
    if (this.rules.isList(key)) return [listEntry(key, items)];
    return items.map((value) => ({ key, place: value.place, value }));
  }

  private groupNodes(rows: readonly SheetRow[], groups: Groups): SourceNode[] {
    const byName = groupedBy(rows, (row) => normalizeName(row.cell(groups.column)));
    return [...byName.values()].map((members) => this.groupNode(members, groups));
  }

  /** A value that belongs to the group may be in any one of its rows, or repeated in several. */
  private groupNode(members: readonly SheetRow[], groups: Groups): SourceNode {
    const fields = [...new Set(members.flatMap((row) => row.fields()))];
    const own = fields.filter((field) => this.isOfGroup(field, groups));
    const name = members.slice(0, 1).map((row) => row.entry(groups.column, "name"));
    const values = own.flatMap((field) => distinctEntries(members, field));
    const list = listEntry(groups.of, this.rowNodes(members, own));
    return { place: list.place, entries: [...name, ...values, list] };
  }

  private isOfGroup(field: string, { of, into }: Groups): boolean {
    return this.rules.takes(into, field) && !this.rules.takes(of, field);
  }

  private rowNodes(rows: readonly SheetRow[], used: readonly string[] = []): SourceNode[] {
    const { column = "", of } = this.layout.groups ?? {};
    // A party's rows may all name one encounter, as the party is in every one.
    const [, second] = distinctEntries(rows, column);
    if (second) refuse(`${second.place}: only ${of} can be sorted by ${column}.`);
    return rows.map((row) => this.rowNode(row, [column, ...used]));
  }

  private rowNode(row: SheetRow, used: readonly string[]): SourceNode {
    const fields = row.fields().filter((field) => !used.includes(field));
    const unfit = fields.find((field) => !this.rules.takes(row.key, field) && row.cell(field));
    if (unfit) refuse(`${row.place}: this row can have no ${unfit}.`);
    return row.node(fields.filter((field) => this.rules.takes(row.key, field)));
  }
}

/** The rows of `one` move to `list` if there are several, or if the list has rows of its own. */
function inList(rows: readonly SheetRow[], one: string, list: string): readonly SheetRow[] {
  const members = rows.filter(({ key }) => key === one || key === list);
  if (members.length < 2) return rows;
  return rows.map((row) => (row.key === one ? row.under(list) : row));
}

function distinctEntries(rows: readonly SheetRow[], field: string): SourceEntry[] {
  const filled = rows.filter((row) => row.cell(field));
  const byValue = groupedBy(filled, (row) => normalizeName(row.cell(field)));
  return [...byValue.values()].flatMap((same) => same[0]?.entry(field) ?? []);
}

function listEntry(key: string, items: readonly SourceNode[]): SourceEntry {
  const place = items[0]?.place ?? "";
  return { key, place, value: { place, items } };
}
