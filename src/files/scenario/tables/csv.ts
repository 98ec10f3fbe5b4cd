import { CsvError, parse } from "csv-parse/sync";
import { refuse } from "../../../engine/refusal.js";
import { rowOf, type TableRow } from "./row.js";
import { lineBreaksIn, StrayQuotes } from "./stray-quotes.js";

const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" };

/** Splits the lines of a CSV file into rows. */
export class CsvRows {
  constructor(
    private readonly path: string,
    private readonly lines: readonly string[],
    private readonly delimiter: string,
  ) {}

  from(firstLine: number): TableRow[] {
    const text = this.withoutPadding(this.lines.slice(firstLine - 1).join("\n"));
    const closed = this.parsed(text);
    // If a quote is never closed, adding a closing quote reveals the row where it was opened.
    const records = numbered(closed ?? this.parsed(`${text}\n"`) ?? [], firstLine);
    new StrayQuotes(this.path, this.lines, this.delimiter).check(
      closed ? records : records.slice(0, -1),
    );
    if (!closed) this.refuseUnclosed(records.at(-1) ?? { line: firstLine, cells: [] });
    return records.map(({ cells, line }) => rowOf(cells, line, this.path));
  }

  /** Undefined when the text ends inside quotes. */
  private parsed(text: string): string[][] | undefined {
    try {
      return parse(text, { ...LENIENT, delimiter: this.delimiter, ltrim: this.delimiter !== "\t" });
    } catch (error) {
      if (error instanceof CsvError) return undefined;
      throw error;
    }
  }

  /** The parser would keep the quotes of a cell that has spaces around it. */
  private withoutPadding(text: string): string {
    const edge = `[${this.delimiter}\n]`;
    const padded = new RegExp(
      `(^|${edge}) *("[^"]*(?:""[^"]*){0,999}")[ \u00A0]*(?=${edge}|$)`,
      "g",
    );
    return /"[ \u00A0]| "/.test(text) ? text.replace(padded, "$1$2") : text;
  }

  private refuseUnclosed({ line, cells }: TableRow): never {
    const opened = line + lineBreaksIn(cells.slice(0, -1));
    return refuse(`${this.path}, line ${opened}: a quote is not closed.`);
  }
}

function numbered(records: readonly string[][], firstLine: number): TableRow[] {
  let next = firstLine;
  return records.map((cells) => {
    const line = next;
    next += 1 + lineBreaksIn(cells);
    return { line, cells };
  });
}
