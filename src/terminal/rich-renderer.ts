import type { ChalkInstance } from "chalk";
import widthOf from "fast-string-width";
import type { Line } from "../engine/narration.js";
import { sanitize } from "../text/words.js";
import { commandLine } from "./command-line.js";
import type { Renderer, TextTable } from "./renderer.js";
import { sentences } from "./plain-renderer.js";
import { wrapped } from "./text.js";

const GAUGE = 10;
const LONGEST_BAR = 24;

/** Colour, bars and frames, within a width. */
export class RichRenderer implements Renderer {
  constructor(
    private readonly width: number,
    private readonly chalk: ChalkInstance,
  ) {}

  draw(line: Line): string[] {
    if (line.kind === "art") return this.picture(line);
    const rows = this.rowsOf({ ...line, text: sanitize(line.text) });
    // A command is never wrapped, so that it can be copied whole.
    return line.command ? [...rows, `  ${this.chalk.cyan(commandLine(line.command))}`] : rows;
  }

  table(table: TextTable): string[] {
    const [head = "", ...rows] = aligned([table.columns, ...table.rows]);
    const room = Math.min(LONGEST_BAR, this.width - widthOf(head) - 2);
    if (head.length > this.width)
      return sentences(table).flatMap((row) => hanging(row, this.width));
    const bar = (at: number): string => this.chalk.cyan(blocks(table.bars?.[at] ?? 0, room));
    return [this.chalk.dim(head), ...rows.map((row, at) => `${row}  ${bar(at)}`.trimEnd())];
  }

  private rowsOf(line: Line): string[] {
    const paint = this.paintFor(line);
    if (line.kind === "box") return framed(line.text, this.width).map((row) => paint(row));
    if (line.kind === "heading") return ["", ...this.paragraph(line)];
    return this.paragraph(line);
  }

  /** Left out whole where it does not fit. */
  private picture(line: Line): string[] {
    const rows = line.text.split("\n").map(sanitize);
    const fits = rows.every((row) => row.length <= this.width);
    return fits ? rows.map((row) => this.paintFor(line)(row)) : [];
  }

  private paragraph(line: Line): string[] {
    const room = this.width - (line.gauge ? GAUGE + 1 : 0);
    const rows = line.kind === "detail" ? hanging(line.text, room, "  ") : wrapped(line.text, room);
    const painted = rows.map((row) => this.paintFor(line)(row));
    if (!line.gauge) return painted;
    const bar = `${gap(rows.at(-1)!, room)} ${this.gauge(line.gauge)}`;
    return painted.with(-1, painted.at(-1) + bar);
  }

  private paintFor({ kind, mood }: Line): ChalkInstance {
    const { red, green, bold, yellow } = this.chalk;
    if (mood) return mood === "good" ? green : red;
    if (kind === "heading") return bold;
    return kind === "art" ? yellow : this.chalk;
  }

  private gauge({ value, full }: NonNullable<Line["gauge"]>): string {
    const share = Math.min(1, Math.max(0, value / full || 0));
    const filled = Math.ceil(share * GAUGE);
    const colour = share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red";
    return this.chalk[colour]("█".repeat(filled)) + this.chalk.dim("░".repeat(GAUGE - filled));
  }
}

/** Later rows are set in further than the first, so that each item of a list stands out. */
function hanging(text: string, width: number, indent = ""): string[] {
  const first = firstRow(text, width - indent.length);
  const rest = text.slice(text.indexOf(first) + first.length).trim();
  const later = rest ? wrapped(rest, width - indent.length - 2) : [];
  return [indent + first, ...later.map((row) => `${indent}  ${row}`)];
}

/** Ends with a sentence where the rest then fits on one row, so that no word is left alone. */
function firstRow(text: string, width: number): string {
  const [row = "", ...more] = wrapped(text, width);
  const end = row.lastIndexOf(". ") + 1;
  return more.length > 0 && end > width / 3 && text.length - end < width ? row.slice(0, end) : row;
}

function blocks(share: number, room: number): string {
  if (share <= 0 || room < 4) return "";
  return "█".repeat(Math.round(share * room)) || "▏";
}

function framed(text: string, width: number): string[] {
  const rows = wrapped(text, width - 4);
  const inner = Math.max(...rows.map((row) => widthOf(row)));
  const edge = "─".repeat(inner + 2);
  return [`┌${edge}┐`, ...rows.map((row) => `│ ${row}${gap(row, inner)} │`), `└${edge}┘`];
}

/** Labels to the left, figures to the right. */
function aligned(table: readonly (readonly string[])[]): string[] {
  const rows = table.map((row) => row.map(sanitize));
  const widest = (at: number): number => Math.max(...rows.map((row) => widthOf(row[at] ?? "")));
  const widths = (rows[0] ?? []).map((_, at) => widest(at));
  const padded = (cell: string, at: number): string =>
    at === 0 ? cell + gap(cell, widths[0]!) : gap(cell, widths[at]!) + cell;
  return rows.map((row) => row.map(padded).join("  "));
}

/** The spaces that bring a text to a width, wide letters counted twice. */
function gap(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text)));
}
