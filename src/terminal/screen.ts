import { Chalk, supportsColor, supportsColorStderr } from "chalk";
import type { Line } from "../engine/narration.js";
import type { Renderer, TextTable } from "./renderer.js";
import { PlainRenderer } from "./plain-renderer.js";
import { RichRenderer } from "./rich-renderer.js";

/** Longer lines are harder to read, however wide the window. */
const WIDEST = 100;
const PIPED = 80;
const NARROWEST = 24;

/** One output stream, and the look that suits it. */
export class Screen {
  readonly isPlain: boolean;
  private isBlank = true;

  constructor(
    readonly stream: NodeJS.WriteStream,
    plain = false,
  ) {
    this.isPlain = plain || !["", "0", "false", undefined].includes(process.env.ACCESSIBLE);
  }

  /** Whether it may be paced and redrawn. */
  isLive(): boolean {
    return this.stream.isTTY && !this.isPlain && process.env.TERM !== "dumb";
  }

  show(lines: readonly Line[]): void {
    const look = this.look();
    this.print(lines.flatMap((line) => look.draw(line)));
  }

  showTable(table: TextTable): void {
    this.print(this.look().table(table));
  }

  /** Our own text, as it is. */
  write(text: string): void {
    this.stream.write(text);
  }

  private print(rows: readonly string[]): void {
    const shown = this.isBlank && rows[0] === "" ? rows.slice(1) : rows;
    if (shown.length === 0) return;
    this.stream.write(`${shown.join("\n")}\n`);
    this.isBlank = false;
  }

  /** Made anew each time, because the window may have been resized. */
  private look(): Renderer {
    const columns = this.stream.columns || Number.parseInt(process.env.COLUMNS ?? "");
    const width = columns > 0 ? Math.max(NARROWEST, Math.min(columns, WIDEST)) : undefined;
    if (this.isPlain) return new PlainRenderer(width ?? Infinity);
    return new RichRenderer(width ?? PIPED, new Chalk({ level: this.hasColour() ? 1 : 0 }));
  }

  /** chalk does not heed NO_COLOR by itself. */
  private hasColour(): boolean {
    const support = this.stream === process.stderr ? supportsColorStderr : supportsColor;
    return Boolean(support) && !process.env.NO_COLOR;
  }
}
