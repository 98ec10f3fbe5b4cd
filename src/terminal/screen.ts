import { Chalk, type ChalkInstance, supportsColor, supportsColorStderr } from "chalk";
import type { Line } from "../engine/narration.js";
import { PlainRenderer } from "./plain-renderer.js";
import type { Renderer, TextTable } from "./renderer.js";
import { RichRenderer } from "./rich-renderer.js";

/** Longer lines are harder to read, however wide the window. */
const WIDEST = 100;
const NARROWEST = 24;
/** For a pipe, and for a terminal that reports no size. */
const USUAL = { columns: 80, rows: 24 };

/** One output stream, and the renderer that suits it. */
export class Screen {
  readonly isPlain: boolean;
  readonly chalk: ChalkInstance;
  private isBlank = true;

  constructor(
    readonly stream: NodeJS.WriteStream,
    plain = false,
  ) {
    this.isPlain = plain || !["", "0", "false", undefined].includes(process.env.ACCESSIBLE);
    this.chalk = new Chalk({ level: this.hasColour() ? 1 : 0 });
  }

  /** Whether it may be paced and redrawn. */
  isLive(): boolean {
    return this.stream.isTTY && !this.isPlain && process.env.TERM !== "dumb";
  }

  /** The window's size in columns. */
  columns(): number {
    return this.knownColumns() ?? USUAL.columns;
  }

  rows(): number {
    return this.stream.rows || USUAL.rows;
  }

  /** The columns that text is wrapped to. */
  width(): number {
    return Math.max(NARROWEST, Math.min(this.columns(), WIDEST));
  }

  heightOf(lines: readonly Line[]): number {
    return this.draw(lines).length;
  }

  show(lines: readonly Line[]): void {
    this.print(this.draw(lines));
  }

  showTable(table: TextTable): void {
    this.print(this.renderer().table(table));
  }

  /** Writes without sanitizing, so never pass it a user's text. */
  write(text: string): void {
    this.stream.write(text);
  }

  private draw(lines: readonly Line[]): string[] {
    const renderer = this.renderer();
    return lines.flatMap((line) => renderer.draw(line));
  }

  private print(rows: readonly string[]): void {
    const shown = this.isBlank && rows[0] === "" ? rows.slice(1) : rows;
    if (shown.length === 0) return;
    this.stream.write(`${shown.join("\n")}\n`);
    this.isBlank = false;
  }

  /** Made each time, because the window may have been resized. */
  private renderer(): Renderer {
    if (!this.isPlain) return new RichRenderer(this.width(), this.chalk);
    return new PlainRenderer(this.knownColumns() ? this.width() : Infinity);
  }

  private knownColumns(): number | undefined {
    const columns = this.stream.columns || Number.parseInt(process.env.COLUMNS ?? "");
    return columns > 0 ? columns : undefined;
  }

  /** chalk does not heed NO_COLOR by itself. */
  private hasColour(): boolean {
    const support = this.stream === process.stderr ? supportsColorStderr : supportsColor;
    return Boolean(support) && !process.env.NO_COLOR;
  }
}
