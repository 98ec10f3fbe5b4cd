import { refuse } from "../../../engine/refusal.js";
import { tidied } from "../scalars.js";

export interface TableRow {
  /** The line on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

const MOST_COLUMNS = 500;

const NUMERIC = /^[-+]?\d*d?\d[-+\d.,_'’%/d ]*(\(.*|[a-z]{2,})?$/i;

/** A spreadsheet may pad a row with thousands of empty cells. */
export function rowOf(cells: readonly string[], line: number, path: string): TableRow {
  const isTooWide = cells.findLastIndex((cell) => cell.trim()) >= MOST_COLUMNS;
  if (isTooWide) refuse(`${path}, line ${line}: passes the limit of ${MOST_COLUMNS} columns.`);
  return { line, cells: cells.slice(0, MOST_COLUMNS).map(cellText) };
}

/** A number or dice, perhaps with a remark after it. */
export function isNumeric(cell: string): boolean {
  return NUMERIC.test(cell.trim().slice(0, 100));
}

/** A row that starts with `#` is a comment, unless it has data: a name may start with `#` too. */
export function isComment({ cells: [first = "", ...rest] }: TableRow): boolean {
  if (!first.startsWith("#")) return false;
  return /^#\d/.test(first) ? !rest.some(Boolean) : !rest.some(isNumeric);
}

/** For one line that need not be valid CSV. */
export function looseCells(line: string, delimiter: string): string[] {
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) ?"[^"]*"(?= ?([${delimiter}]|$))`, "g");
  const masked = line.replace(quotedCell, (cell) => cell.replaceAll(delimiter, " "));
  return masked.replaceAll('"', "").split(delimiter, MOST_COLUMNS);
}

/** Spreadsheets write `="007"` to keep a cell as text. */
function cellText(cell: string): string {
  return /^[\w+]*$/.test(cell) ? cell : tidied(cell).replace(/^="(.*)"$/, "$1");
}
