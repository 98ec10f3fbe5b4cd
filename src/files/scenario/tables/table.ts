import { refuse } from "../../../engine/refusal.js";
import { quoted } from "../../../text/spelling.js";
import { grouped } from "../../../text/words.js";
import { isNoneMark } from "../scalars.js";
import { refuseFence } from "../syntax/fence.js";
import { CsvRows } from "./csv.js";
import { isRule, markdownRows, withoutMarkup } from "./markdown.js";
import { isComment, isNumeric, looseCells, type TableRow } from "./row.js";

export interface SourceTable {
  readonly path: string;
  /** The lines above the header, such as a title. */
  readonly above: readonly TableRow[];
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
}

export type IsColumn = (title: string) => boolean;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly known: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN = 50;
const MOST_LINES = 1_100_000;

/** A spreadsheet's "Unicode text" ends in .txt, and has tabs where YAML can have none. */
export function isTable(path: string, text: string): boolean {
  if (/\.([ct]sv|md|markdown)$/i.test(path)) return true;
  return /\.txt$/i.test(path) && (/^[^\s:]+\t/m.test(text) || /^\|[-: |]+\|$/m.test(text));
}

/**
 * A CSV or Markdown table, without its empty rows and comments. The header is the line, split by
 * the delimiter, that gives the most known columns. Undefined if no line gives two.
 */
export function tableIn(text: string, path: string, isColumn: IsColumn): SourceTable | undefined {
  const lines = splitLines(text, path);
  const found = bestHeader(lines.slice(0, HEADER_WITHIN), isColumn);
  const [header, ...rows] = found.known < 2 ? [] : rowsFrom(found, lines, path);
  if (!header) return undefined;
  const titles = lines.slice(0, found.line - 1).map((line) => looseCells(line, found.delimiter));
  const above = titles.map((cells, at) => ({ line: at + 1, cells }));
  return { path, above, header, rows: rows.filter((row) => isEntry(row, header, path)) };
}

export function placeOf({ path }: SourceTable, { line }: TableRow): string {
  return `${path}, line ${line}`;
}

/** A cell beyond the last column means that those before it may be in the wrong ones. */
export function checkWidth(table: SourceTable, row: TableRow): void {
  const surplus = row.cells.slice(table.header.cells.length).find(Boolean);
  if (surplus) refuse(`${placeOf(table, row)}: ${quoted(surplus)} stands under no column.`);
}

/** The cells of a column that hold something. */
export function cellsAt({ rows }: SourceTable, at: number): string[] {
  return rows.map(({ cells }) => cells[at] ?? "").filter((cell) => cell && !isNoneMark(cell));
}

/** Whether a column is mostly numbers or dice, and not all 0. */
export function holdsNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumeric);
  return numbers.length >= cells.length / 2 && numbers.some((cell) => /[1-9]/.test(cell));
}

function splitLines(text: string, path: string): string[] {
  const lines = text.split("\n", MOST_LINES + 1);
  if (lines.length <= MOST_LINES) return lines;
  return refuse(`${path}: passes the limit of ${grouped(MOST_LINES)} lines.`);
}

function rowsFrom({ line, delimiter }: Header, lines: readonly string[], path: string): TableRow[] {
  if (delimiter === "|" && isRule(lines[line])) return markdownRows(path, lines, line);
  return new CsvRows(path, lines, delimiter).from(line);
}

/** A header may be repeated, as it is where two tables were joined. */
function isEntry(row: TableRow, header: TableRow, path: string): boolean {
  if (!row.cells.some(Boolean) || isComment(row)) return false;
  if (!row.cells.slice(1).some(Boolean)) refuseFence(row.cells[0], `${path}, line ${row.line}`);
  return row.cells.some((cell, at) => cell !== header.cells[at]);
}

function bestHeader(lines: readonly string[], isColumn: IsColumn): Header {
  const candidates = lines.flatMap((line, at) => asHeaders(line, at + 1, isColumn));
  return candidates.reduce((best, header) => (header.known > best.known ? header : best));
}

function asHeaders(text: string, line: number, isColumn: IsColumn): Header[] {
  return DELIMITERS.map((delimiter) => {
    const cells = looseCells(text, delimiter).map((cell) => cell.slice(0, 200));
    const titles = delimiter === "|" ? cells.map(withoutMarkup) : cells;
    return { line, delimiter, known: new Set(titles.filter(isColumn)).size };
  });
}
