import { EventEmitter, once } from "node:events";
import type { Key } from "node:readline";
import type { Screen } from "../../screen.js";
import type { PromptReply } from "../prompter.js";
import { isEndOfInput, type OpenPrompt } from "./open-prompt.js";

const CLEAR_ROW = "\r\x1B[K";

/** Waits for any key, and leaves nothing on the screen. */
export class AnyKey implements OpenPrompt {
  wasSuspended = false;
  private readonly events = new EventEmitter();
  private reply?: PromptReply;

  constructor(
    private readonly screen: Screen,
    private readonly stop: AbortSignal,
  ) {}

  async run(): Promise<PromptReply | undefined> {
    const { chalk } = this.screen;
    this.screen.write(chalk.dim("Press a key to go on."));
    await once(this.events, "done", { signal: this.stop }).catch(() => null);
    this.screen.write(CLEAR_ROW);
    return this.reply;
  }

  press(text: string | undefined, key: Key): void {
    if (!isEndOfInput(key)) this.reply = { value: text ?? "" };
    this.events.emit("done");
  }

  suspend(): void {
    this.wasSuspended = true;
    this.events.emit("done");
  }
}
