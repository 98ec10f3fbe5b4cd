import type { ChalkInstance } from "chalk";
import { counted, sanitize } from "../../../text/words.js";
import { drawGauge } from "../../gauge.js";
import { truncated, wrapped } from "../../layout.js";
import type { Screen } from "../../screen.js";
import { backAnswer, describeAnswer } from "../options.js";
import type { PromptRequest, PromptReply } from "../prompter.js";
import type { PromptForm } from "./form.js";

/** The columns of the rail on the left, and one spare on the right. */
const MARGIN = 4;
/** A list keeps this many rows even when that pushes its briefing off the screen. */
const LOWEST_LIST = 7;

/** Draws what surrounds a form: the question, the clock, an objection and the keys. */
export class PromptFrame {
  private readonly chalk: ChalkInstance;
  private lastColumns?: number;

  constructor(
    private readonly request: PromptRequest,
    private readonly form: PromptForm,
    private readonly screen: Screen,
  ) {
    this.chalk = screen.chalk;
  }

  open(field: string, objection: string): string {
    const above = [...wrapped(this.question(), this.width()), ...this.clock()];
    const below = objection ? wrapped(this.chalk.yellow(sanitize(objection)), this.width()) : [];
    const height = this.room(above.length + below.length);
    const body = this.form.draw(field, { width: this.width(), height, chalk: this.chalk });
    const rows = railed([...above, ...body, ...below], "◆", this.chalk.cyan);
    return [this.topRow(), ...rows, `${this.chalk.cyan("└")}  ${this.keys()}`].join("\n");
  }

  /** What stays on the screen: the question and its answer. */
  closed(reply?: PromptReply): string {
    const answer = this.chalk.bold(sanitize(this.wordsFor(reply)));
    const separator = /[.?!:]$/.test(this.question()) || !answer ? " " : ": ";
    const rows = wrapped(this.question() + separator + answer, this.width());
    return ["", ...railed(rows, "◇", reply ? this.chalk.green : this.chalk.red)].join("\n");
  }

  /** clack redraws from the first changed row, so after a resize the top row changes. */
  private topRow(): string {
    const before = this.lastColumns;
    this.lastColumns = this.screen.columns();
    return before === undefined || before === this.lastColumns ? "" : " ";
  }

  private wordsFor(reply?: PromptReply): string {
    const { choice, timer } = this.request;
    if (reply) return "value" in reply ? describeAnswer(choice, reply.value) : reply.command;
    return timer?.signal.aborted ? "(out of time)" : "";
  }

  private question(): string {
    return sanitize(this.request.choice.prompt);
  }

  private clock(): string[] {
    const { timer } = this.request;
    if (!timer) return [];
    const seconds = Math.ceil(timer.secondsLeft());
    const bar = drawGauge({ value: seconds, full: Math.ceil(timer.limit) }, this.chalk);
    return wrapped(`${bar} ${counted(seconds, "second")} left`, this.width());
  }

  private keys(): string {
    const back = backAnswer(this.request.choice) === undefined ? [] : ["Esc: back"];
    return this.chalk.dim(
      truncated(this.form.keys.toSpliced(1, 0, ...back).join(" · "), this.width()),
    );
  }

  /** The rows left for the form. The frame also has a blank row and the row of keys. */
  private room(rowsAround: number): number {
    const most = this.screen.rows() - rowsAround - 2;
    const shown = this.request.briefing.filter(({ onRequest }) => !onRequest);
    return Math.max(most - this.screen.heightOf(shown), Math.min(most, LOWEST_LIST));
  }

  private width(): number {
    return this.screen.width() - MARGIN;
  }
}

function railed(rows: readonly string[], symbol: string, paint: ChalkInstance): string[] {
  return rows.map((row, at) => `${paint(at === 0 ? symbol : "│")}  ${row}`);
}
