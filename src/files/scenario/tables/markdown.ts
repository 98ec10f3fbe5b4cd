import { refuse } from "../../../engine/refusal.js";
import { rowOf, type TableRow } from "./row.js";

/** The line under a Markdown table's header: `|---|:-:|`. */
export function isRule(line = ""): boolean {
  return /^[-|:\s]+$/.test(line) && line.includes("|") && line.includes("-");
}

/** The rows from the header on. Text between and after the tables is no part of them. */
export function markdownRows(path: string, lines: readonly string[], header: number): TableRow[] {
  const rows = lines.flatMap((text, at) =>
    at + 1 >= header && text.includes("|") && !isRule(text)
      ? [rowOf(cellsOf(text), at + 1, path)]
      : [],
  );
  const other = rows.find((row) => isRule(lines[row.line]) && !isSame(row, rows[0]));
  if (other) refuse(`${path}, line ${other.line}: a table with other columns starts here.`);
  return rows;
}

/** Without bold, italics, code marks and link targets. */
export function withoutMarkup(cell: string): string {
  const text = cell.trim().replace(/^(\*{1,3}|_{1,3}|`)(.+)\1$/, "$2");
  return text.replace(/^\[([^\]]+)\]\([^)]*\)$/, "$1");
}

function cellsOf(line: string): string[] {
  const cells = line
    .trim()
    .replace(/^\|/, "")
    .split(/(?<!\\)\|/);
  return cells.map((cell) => withoutMarkup(cell.replaceAll("\\|", "|")));
}

function isSame({ cells }: TableRow, other?: TableRow): boolean {
  return cells.join("") === other?.cells.join("");
}
