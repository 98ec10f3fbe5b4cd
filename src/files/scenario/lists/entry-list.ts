import { refuse } from "../../../engine/refusal.js";
import { unlessRefused } from "../../attempt.js";
import { noteInput } from "../../inputs.js";
import { readText } from "../../text.js";
import { linesOf, type SourceNode } from "../source-node.js";
import { startsAsJson } from "../syntax/document.js";
import type { TableRow } from "../tables/row.js";
import {
  checkWidth,
  type IsColumn,
  isTable,
  placeOf,
  type SourceTable,
  tableIn,
} from "../tables/table.js";
import { jsonEntries } from "./json-list.js";
import { checkCount, type ListEntry, type ListFile, NodeEntry } from "./list-entry.js";
import { parsedEntries } from "./parsed-list.js";

export interface EntryList {
  readonly table?: SourceTable;
  readonly entries: readonly ListEntry[];
}

type InProse = (text: string) => ListEntry[];

const MEGABYTES = 50;
const LONGEST_BRACKETED_YAML = 2 ** 18;

/** A CSV or Markdown table, or a YAML or JSON list. `isColumn` finds a table's header. */
export function readEntryList(path: string, isColumn: IsColumn, inProse?: InProse): EntryList {
  noteInput(path);
  const text = readText(path, MEGABYTES);
  if (text.trim() === "") refuse(`${path}: is empty.`);
  const entries = inProse?.(text) ?? [];
  if (entries.length > 0) return { entries };
  if (isTable(path, text)) return tableEntries(text, path, isColumn);
  return { entries: documentEntries({ path, text, placeOf: linesOf(path), isColumn }) };
}

function tableEntries(text: string, path: string, isColumn: IsColumn): EntryList {
  const table = tableIn(text, path, isColumn);
  if (!table) refuse(`${path}: has no header row with two known columns, such as name,health.`);
  checkCount(table.rows.length, () => path);
  return { table, entries: table.rows.map((row) => rowEntry(table, row)) };
}

function documentEntries(file: ListFile): ListEntry[] {
  if (!startsAsJson(file.text)) return parsedEntries(file);
  // Text that is not a JSON list may still be YAML in brackets, or a mapping from names to entries.
  const entries = unlessRefused(
    () => jsonEntries(file),
    (why) => (file.text.length <= LONGEST_BRACKETED_YAML ? [] : refuse(why)),
  );
  return entries.length > 0 ? entries : parsedEntries(file);
}

function rowEntry(table: SourceTable, row: TableRow): ListEntry {
  return new NodeEntry(
    placeOf(table, row),
    () => rowNode(table, row),
    () => checkWidth(table, row),
  );
}

function rowNode(table: SourceTable, row: TableRow): SourceNode {
  const place = placeOf(table, row);
  const entries = table.header.cells.map((key, at) => {
    return { key, place, value: { place, text: row.cells[at] ?? "", isInline: true } };
  });
  return { place, entries };
}
