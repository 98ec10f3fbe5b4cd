import type { Option } from "../../../engine/choice.js";
import { sanitize } from "../../../text/words.js";
import { highlighted } from "../../highlight.js";
import { hanging, truncated } from "../../layout.js";
import { titleAndHint } from "../options.js";
import type { Canvas } from "./form.js";

/** The columns of the dot before an option. */
const MARGIN = 2;
/** Back, and the count of the options that are out of sight. */
const PINNED_ROWS = 2;

/** Draws options in full where all fit, and otherwise one row each, scrolling round the focus. */
export class OptionList {
  constructor(
    private readonly options: readonly Option[],
    private readonly focus: Option | undefined,
    private readonly canvas: Canvas,
  ) {}

  draw(): readonly string[] {
    const fits = (rows: readonly string[]): boolean => rows.length <= this.canvas.height;
    if (this.options.length > this.canvas.height) return this.scrolled();
    const full = this.options.flatMap((option) => this.inFull(option));
    const short = this.inShort(this.options);
    return [full, short].find(fits) ?? this.scrolled();
  }

  private scrolled(): string[] {
    const back = this.options.filter(({ isBack }) => isBack);
    const others = this.options.filter(({ isBack }) => !isBack);
    const [from, to] = this.window(others, this.canvas.height - back.length - 1);
    const more = this.more(from, others.length - to);
    return [...this.inShort(others.slice(from, to)), more, ...this.inShort(back)];
  }

  /** The range of the options that fit so many rows, with the focus near its middle. */
  private window(options: readonly Option[], height: number): [number, number] {
    const extra = this.focus ? this.inFull(this.focus).length - 1 : 0;
    const count = Math.max(1, Math.min(options.length, height - extra));
    const at = this.focus ? this.options.indexOf(this.focus) : 0;
    const from = Math.max(0, Math.min(options.length - count, at - Math.floor(count / 2)));
    return [from, from + count];
  }

  private more(above: number, below: number): string {
    const notes = [above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`];
    const { chalk } = this.canvas;
    return chalk.dim(`  ${notes.filter(Boolean).join("  ")}`);
  }

  /** Only the focused option may take more than one row. */
  private inShort(options: readonly Option[]): string[] {
    return options.flatMap((option) => {
      if (option === this.focus) return this.inFull(option);
      return this.marked(option, [truncated(textOf(option), this.canvas.width - MARGIN)]);
    });
  }

  private inFull(option: Option): string[] {
    const { width, height } = this.canvas;
    const rows = hanging(textOf(option), width - MARGIN);
    return this.marked(option, rows.slice(0, Math.max(1, height - PINNED_ROWS)));
  }

  private marked(option: Option, rows: readonly string[]): string[] {
    const { chalk } = this.canvas;
    const [dot, paint] = option === this.focus ? [chalk.green("●"), chalk.bold] : ["○", chalk];
    const coloured = highlighted(rows, chalk, option.highlights);
    return coloured.map((row, at) => `${at === 0 ? dot : " "} ${paint(row)}`);
  }
}

function textOf(option: Option): string {
  return sanitize(titleAndHint(option));
}
