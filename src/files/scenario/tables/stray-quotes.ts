import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { isNoneMark } from "../scalars.js";
import { isNumeric, looseCells, type TableRow } from "./row.js";

type Cells = readonly string[];

const MOST_SAMPLES = 5;
const LEAST_AGREEMENT = 0.7;
const CURE = 'Remove the quote, or close it. Inside quotes, write a quote as "".';

/**
 * Two stray quotes make valid CSV, in which one cell swallows every row between them. Unlike a real
 * note of several lines, such a cell has numbers in the same columns as the other rows.
 */
export class StrayQuotes {
  constructor(
    private readonly path: string,
    private readonly lines: readonly string[],
    private readonly delimiter: string,
  ) {}

  check(rows: readonly TableRow[]): void {
    const suspects = rows.filter(({ cells }) => cells.some((cell) => this.mayHoldRows(cell)));
    const samples = suspects.length > 0 ? samplesOf(rows) : [];
    for (const row of suspects) this.checkRow(row, samples);
  }

  private checkRow(row: TableRow, samples: readonly Cells[]): void {
    let opened = row.line;
    for (const cell of row.cells) {
      const lost = this.mayHoldRows(cell) ? this.lostRow(cell, opened, samples) : undefined;
      const cause = `a quote opens here and takes in the row on line ${lost}`;
      if (lost) refuse(`${this.path}, line ${opened}: ${cause}. ${CURE}`);
      opened += lineBreaksIn([cell]);
    }
  }

  private lostRow(cell: string, opened: number, samples: readonly Cells[]): number | undefined {
    const later = Array.from({ length: lineBreaksIn([cell]) }, (_, at) => opened + 1 + at);
    // The parser keeps the first quote of a cell that is not closed as CSV demands.
    const test = cell.startsWith('"') ? isAlike : isWholeAndAlike;
    const models = [this.cellsOn(opened), ...samples];
    const lost = later.find((line) => models.some((model) => test(this.cellsOn(line), model)));
    const isNote = lost === later.at(-1) && this.opensBeforeNumbers(cell, opened, samples);
    return isNote ? undefined : lost;
  }

  /** A real note's last line may look like a row, because cells of numbers follow it. */
  private opensBeforeNumbers(cell: string, opened: number, samples: readonly Cells[]): boolean {
    const [start = ""] = cell.split("\n", 1);
    if (cell.startsWith('"') || start.split(this.delimiter).some(isNumeric)) return false;
    const first = this.cellsOn(opened);
    const last = this.cellsOn(opened + lineBreaksIn([cell]));
    return !isAlike(first, last) && !samples.some((sample) => isWholeAndAlike(first, sample));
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

function samplesOf(rows: readonly TableRow[]): Cells[] {
  const whole = rows.filter(({ cells }) => cells.some(isNumeric) && lineBreaksIn(cells) === 0);
  return whole.slice(0, MOST_SAMPLES).map(({ cells }) => cells);
}

function isWholeAndAlike(cells: Cells, sample: Cells): boolean {
  return cells.length > sample.findLastIndex(isNumeric) && isAlike(cells, sample);
}

/** Alike rows share a numeric column, and mostly agree on which columns are numeric. */
function isAlike(cells: Cells, sample: Cells): boolean {
  const pairs = cells.map((cell, at) => [cell, sample[at] ?? ""] as const);
  const filled = pairs.filter((pair) => pair.every(isFilled));
  const agreeing = filled.filter(([cell, other]) => isNumeric(cell) === isNumeric(other));
  const sharesNumbers = agreeing.some(([cell]) => isNumeric(cell));
  return sharesNumbers && filled.length >= 2 && agreeing.length >= LEAST_AGREEMENT * filled.length;
}

function isFilled(cell: string): boolean {
  return cell.trim() !== "" && !isNoneMark(cell.trim());
}
