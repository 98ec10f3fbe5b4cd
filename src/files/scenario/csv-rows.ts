import { CsvError, type Info, parse } from "csv-parse/sync";
import { refuse } from "../../engine/refusal.js";
import { tidied } from "./scalars.js";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly above: readonly Row[];
  readonly header: Row;
  readonly rows: readonly Row[];
}

type IsColumn = (cell: string) => boolean;

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN = 50;
const MOST_COLUMNS = 100;
const LENIENT = { info: true, relax_column_count: true, relax_quotes: true, ltrim: true };

/**
 * The header and the rows under it that hold anything. The header is the line, split by the
 * delimiter, that gives the most known columns; whatever stands above it is a title.
 */
export function tableIn(text: string, path: string, isColumn: IsColumn): Table {
  const { line, delimiter, known } = bestHeader(text, isColumn);
  if (known < 2) refuse(`${path}: has no header row, such as side,name,health,damage.`);
  const [header = { line, cells: [] }, ...rows] = rowsOf(text, path, delimiter, line);
  const titles = text.split("\n", line - 1).map((title) => looseCells(title, delimiter));
  return { above: titles.map((cells, at) => ({ line: at + 1, cells })), header, rows };
}

/** For lines that need not be CSV at all. */
function looseCells(line: string, delimiter: string): string[] {
  return line.replaceAll('"', "").split(delimiter, MOST_COLUMNS);
}

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly known: number;
}

function bestHeader(text: string, isColumn: IsColumn): Header {
  const lines = text.split("\n", HEADER_WITHIN);
  const candidates = lines.flatMap((line, at) => asHeaders(line, at + 1, isColumn));
  return candidates.reduce((best, header) => (header.known > best.known ? header : best));
}

function asHeaders(text: string, line: number, isColumn: IsColumn): Header[] {
  return DELIMITERS.map((delimiter) => {
    const titles = looseCells(text, delimiter);
    return { line, delimiter, known: new Set(titles.filter(isColumn)).size };
  });
}

function rowsOf(text: string, path: string, delimiter: string, headerLine: number): Row[] {
  // The title's lines are kept but emptied: they need not be CSV, and line numbers stay true.
  const table = text.split("\n").map((line, at) => (at + 1 < headerLine ? "" : line));
  const records = parsed(table.join("\n"), path, delimiter);
  const rows = records.map(({ record, info }) => rowOf(record, info.lines, path));
  return rows.filter(({ cells }) => cells.some(Boolean) && !isComment(cells));
}

/** A spreadsheet may pad a row with thousands of empty cells. */
function rowOf(record: readonly string[], line: number, path: string): Row {
  const isTooWide = record.findLastIndex((cell) => cell.trim()) >= MOST_COLUMNS;
  if (isTooWide) refuse(`${path}, line ${line}: passes the limit of ${MOST_COLUMNS} columns.`);
  return { line, cells: record.slice(0, MOST_COLUMNS).map(cellText) };
}

function parsed(text: string, path: string, delimiter: string): { record: string[]; info: Info }[] {
  try {
    return parse(text, { ...LENIENT, delimiter, ltrim: delimiter !== "\t" }) as never;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuse(`${path}, line ${Number(error.records) + 1}: a quote is not closed.`);
  }
}

/** Spreadsheets write `="007"` to keep a cell as text. */
function cellText(cell: string): string {
  return tidied(cell).replace(/^="(.*)"$/, "$1");
}

function isComment([first, ...rest]: readonly string[]): boolean {
  return first?.startsWith("#") === true && !rest.some(Boolean);
}
