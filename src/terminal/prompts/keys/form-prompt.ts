import { Prompt } from "@clack/core";
import type { Key } from "node:readline";
import { PassThrough } from "node:stream";
import { sanitize } from "../../../text/words.js";
import type { Screen } from "../../screen.js";
import type { ParsedAnswer } from "../answers.js";
import { backAnswer } from "../options.js";
import type { PromptRequest, PromptReply } from "../prompter.js";
import type { PromptForm } from "./form.js";
import { PromptFrame } from "./frame.js";
import { isEndOfInput, type OpenPrompt } from "./open-prompt.js";
import { PromptOutput } from "./prompt-output.js";

/** Milliseconds between redraws, which keep up with the clock and the window's size. */
const TICK = 200;
const MOVES: Readonly<Record<string, number>> = { up: -1, down: 1, pageup: -10, pagedown: 10 };

/**
 * A form on the screen. clack edits the text and redraws; the keys come from the `Keyboard`.
 * This uses clack's protected members, so package.json pins its version.
 */
export class FormPrompt extends Prompt<PromptReply> implements OpenPrompt {
  wasSuspended = false;
  declare protected output: PromptOutput;
  private readonly frame: PromptFrame;

  constructor(
    private readonly request: PromptRequest,
    private readonly form: PromptForm,
    screen: Screen,
  ) {
    const streams = { input: new PassThrough(), output: new PromptOutput(screen) };
    super({ ...streams, initialUserInput: form.typed, render: () => this.draw() });
    this.frame = new PromptFrame(request, form, screen);
  }

  /** Removes its listener from `stop` afterwards, because that signal outlives this prompt. */
  async run(): Promise<PromptReply | undefined> {
    const leave = (): void => this.finish(undefined);
    const ticker = setInterval(() => this.output.redraw(), TICK);
    this.request.stop.addEventListener("abort", leave);
    this.on("userInput", (text) => this.form.type(text));
    await this.prompt().finally(() => clearInterval(ticker));
    this.request.stop.removeEventListener("abort", leave);
    return this.value;
  }

  press(text: string | undefined, key: Key): void {
    if (this.isFinished()) return;
    this.error = "";
    if (isEndOfInput(key)) this.finish(undefined);
    else if (key.name === "return" || key.name === "enter") this.accept(this.form.submit());
    else if (key.name === "escape") this.goBack();
    else this.edit(text, key);
    this.output.redraw();
  }

  suspend(): void {
    this.wasSuspended = !this.isFinished();
    this.finish(undefined);
  }

  private edit(text: string | undefined, key: Key): void {
    const steps = MOVES[key.name ?? ""];
    if (steps) this.form.move?.(steps);
    else this.input.emit("keypress", text, key);
  }

  private goBack(): void {
    const value = backAnswer(this.request.choice);
    if (value === undefined) this._clearUserInput();
    else this.finish({ value });
  }

  private accept(parsed: ParsedAnswer): void {
    if ("objection" in parsed) this.error = parsed.objection;
    else this.finish(parsed);
  }

  private finish(reply: PromptReply | undefined): void {
    if (this.isFinished()) return;
    this.value = reply;
    this.state = "submit";
    this.output.redraw();
    this.close();
  }

  private isFinished(): boolean {
    return this.state === "submit";
  }

  private draw(): string {
    if (this.isFinished()) return this.frame.closed(this.value);
    const before = this.userInput.slice(0, this._cursor);
    const after = this.userInput.slice(this._cursor);
    return this.frame.open(`${sanitize(before)}▏${sanitize(after)}`, this.error);
  }
}
