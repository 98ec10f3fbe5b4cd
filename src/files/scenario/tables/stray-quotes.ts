import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { isNumeric, looseCells, type TableRow } from "./row.js";

type Cells = readonly string[];

const MOST_SAMPLES = 5;

/**
 * Two stray quotes make valid CSV: one cell that holds every row between them. It differs from a
 * note of several lines in that its lines have numbers in the same columns as the other rows.
 */
export class StrayQuotes {
  constructor(
    private readonly path: string,
    private readonly lines: readonly string[],
    private readonly delimiter: string,
  ) {}

  check(rows: readonly TableRow[]): void {
    const whole = rows.filter(({ cells }) => cells.some(isNumeric) && lineBreaksIn(cells) === 0);
    const samples = whole.slice(0, MOST_SAMPLES).map(({ cells }) => cells);
    for (const row of rows.filter(({ cells }) => cells.some((cell) => this.mayHoldRows(cell)))) {
      this.checkRow(row, [this.cellsOn(row.line), ...samples]);
    }
  }

  private checkRow(row: TableRow, samples: readonly Cells[]): void {
    let opened = row.line;
    for (const cell of row.cells) {
      if (this.mayHoldRows(cell)) this.checkCell(cell, opened, samples);
      opened += lineBreaksIn([cell]);
    }
  }

  private checkCell(cell: string, opened: number, samples: readonly Cells[]): void {
    const lines = cell.split("\n").map((_, at) => opened + at);
    const rows = lines.filter((line) => this.isRow(line, samples));
    // The numbers of one row can stand after its note, on the last line.
    const isOneRow = rows.length === 1 && rows[0] === lines.at(-1) && !this.holdsNumbers(cell);
    const lost = rows.find((line) => line > opened);
    if (lost === undefined || isOneRow) return;
    refuse(`${this.path}, line ${opened}: ${problem(lost)}`);
  }

  private isRow(line: number, samples: readonly Cells[]): boolean {
    const cells = this.cellsOn(line);
    return samples.some((sample) => isAlike(cells, sample));
  }

  private holdsNumbers(cell: string): boolean {
    return cell.split(new RegExp(`[${this.delimiter}\n]`)).some(isNumeric);
  }

  private mayHoldRows(cell: string): boolean {
    return cell.includes("\n") && cell.includes(this.delimiter);
  }

  private cellsOn(line: number): Cells {
    return looseCells(this.lines[line - 1] ?? "", this.delimiter);
  }
}

export function lineBreaksIn(cells: Cells): number {
  return total(cells, (cell) => (cell.includes("\n") ? cell.split("\n").length - 1 : 0));
}

/** They share a column of numbers, and agree on more columns than not. */
function isAlike(cells: Cells, sample: Cells): boolean {
  const filled = cells.flatMap((cell, at) => (cell.trim() && sample[at]?.trim() ? [at] : []));
  const agreeing = filled.filter(
    (at) => isNumeric(cells[at] ?? "") === isNumeric(sample[at] ?? ""),
  );
  const sharesNumbers = agreeing.some((at) => isNumeric(cells[at] ?? ""));
  return sharesNumbers && filled.length >= 2 && agreeing.length > filled.length / 2;
}

function problem(lost: number): string {
  const cure = 'Remove the quote, or close it. Inside quotes, write a quote as "".';
  return `a quote opens here and takes in the row on line ${lost}. ${cure}`;
}
