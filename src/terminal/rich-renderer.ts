import type { ChalkInstance } from "chalk";
import type { Gauge, Line } from "../engine/line.js";
import { sanitize } from "../text/words.js";
import { commandLine } from "./command-line.js";
import { drawGauge } from "./gauge.js";
import { highlighted } from "./highlight.js";
import { aligned, framed, gap, hanging, wrapped } from "./layout.js";
import { paragraphsOf, sentences } from "./plain-renderer.js";
import type { Renderer, TextTable } from "./renderer.js";
import { widthOf } from "./unicode.js";

const LONGEST_BAR = 24;
/** With fewer columns than this beside a gauge, the gauge gets a row of its own. */
const NARROWEST_TEXT = 12;

/** Colour, bars and frames, within a width. */
export class RichRenderer implements Renderer {
  constructor(
    private readonly width: number,
    private readonly chalk: ChalkInstance,
  ) {}

  draw(line: Line): string[] {
    if (line.kind === "pause") return [];
    if (line.kind === "art") return this.picture(line);
    const rows = this.rowsOf(line);
    // A command is never wrapped, so that it can be copied whole.
    return line.command ? [...rows, `  ${this.chalk.cyan(commandLine(line.command))}`] : rows;
  }

  table(table: TextTable): string[] {
    const cells = [table.columns, ...table.rows].map((row) => row.map(sanitize));
    const [head = "", ...rows] = aligned(cells);
    const spare = this.width - widthOf(head);
    if (spare < 0) return sentences(table).flatMap((row) => hanging(row, this.width));
    const room = Math.min(LONGEST_BAR, spare - 2);
    const bar = (at: number): string => this.chalk.cyan(blocks(table.bars?.[at] ?? 0, room));
    return [this.chalk.dim(head), ...rows.map((row, at) => `${row}  ${bar(at)}`.trimEnd())];
  }

  private rowsOf(line: Line): string[] {
    if (line.kind === "box") return this.painted(framed(this.text(line, this.width - 4)), line);
    const rows = line.gauge ? this.gauged(line, line.gauge) : this.paragraph(line, this.width);
    return isTitle(line) ? ["", ...rows] : rows;
  }

  /** A picture that is too wide is not drawn at all. */
  private picture(line: Line): string[] {
    const rows = line.text.split("\n").map(sanitize);
    return rows.every((row) => widthOf(row) <= this.width) ? this.painted(rows, line) : [];
  }

  private gauged(whole: Line, gauge: Gauge): string[] {
    const line = { ...whole, text: gauge.caption ?? whole.text };
    const bar = drawGauge(gauge, this.chalk);
    const room = this.width - widthOf(bar) - 1;
    if (room < NARROWEST_TEXT)
      return [...this.paragraph(line, this.width), ...wrapped(bar, this.width)];
    const rows = this.paragraph(line, room);
    const last = rows.pop() ?? "";
    return [...rows, `${last}${gap(last, room)} ${bar}`];
  }

  private paragraph(line: Line, width: number): string[] {
    return this.painted(this.text(line, width), line);
  }

  private text(line: Line, width: number): readonly string[] {
    const wrap = (text: string): string[] =>
      line.kind === "detail" ? hanging(text, width, "  ") : wrapped(text, width);
    return highlighted(paragraphsOf(line).flatMap(wrap), this.chalk, line.highlights);
  }

  private painted(rows: readonly string[], line: Line): string[] {
    const paint = this.paintFor(line);
    return rows.map((row) => paint(row));
  }

  private paintFor(line: Line): ChalkInstance {
    if (line.mood) return line.mood === "good" ? this.chalk.green : this.chalk.red;
    if (isTitle(line)) return this.chalk.bold;
    return line.kind === "art" ? this.chalk.yellow : this.chalk;
  }
}

function isTitle({ kind, spaced = false }: Line): boolean {
  return kind === "heading" || spaced;
}

function blocks(share: number, room: number): string {
  if (share <= 0 || room < 4) return "";
  return "█".repeat(Math.round(share * room)) || "▏";
}
