import { stringify } from "csv-stringify/sync";
import { sanitize } from "../../../text/words.js";
import type { Cell, Publication } from "../report.js";

/** With a byte-order mark, without which a spreadsheet misreads accents. */
export function csvOf({ sheet, isPartial }: Publication): string {
  const marked = isPartial ? sheet.map((row, at) => [...row, at === 0 ? "partial" : "yes"]) : sheet;
  const rows = marked.map((row) => row.map(inert));
  return stringify(rows, { bom: true, record_delimiter: "windows", quoted_match: /[;\t]/ });
}

/** A spreadsheet would run text that starts like a formula; the apostrophe keeps it text. */
function inert(cell: Cell): Cell {
  if (typeof cell !== "string") return cell;
  const text = sanitize(cell);
  return /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
}
