import type { Answer, Choice } from "../../engine/choice.js";
import type { Line } from "../../engine/narration.js";
import type { Reporter } from "../reporter.js";
import type { Screen } from "../screen.js";
import type { Clock } from "./clock.js";
import { helpLines } from "./commands.js";
import type { Prompter, PromptRequest } from "./prompter.js";

/** Where a person reads the game, and the signal that they have been interrupted. */
export interface PersonsView {
  readonly reporter: Reporter;
  readonly screen: Screen;
  readonly stop: AbortSignal;
}

/** Someone at the keyboard, or a script in their place. */
export class Person {
  constructor(
    private readonly prompter: Prompter,
    private readonly view: PersonsView,
    private readonly clock?: Clock,
  ) {}

  isAtTerminal(): boolean {
    return this.prompter.isTerminal;
  }

  /** Undefined if the person has left. The timer starts once the briefing is shown. */
  async answer(choice: Choice, briefing: readonly Line[] = []): Promise<Answer | undefined> {
    if (!(await this.read(briefing))) return undefined;
    const timer = this.clock?.start(choice);
    const stop = timer ? AbortSignal.any([this.view.stop, timer.signal]) : this.view.stop;
    const value = await this.ask({ choice, briefing, stop, timer });
    const time = timer && { seconds: this.clock?.stop(timer, choice) };
    if (value !== undefined) return { value, ...time };
    return timer?.signal.aborted ? { value: null, ...time } : undefined;
  }

  /** Returns false if the person has left. */
  async waitForKey(): Promise<boolean> {
    if (!(await this.catchUp())) return false;
    return !this.isAtTerminal() || (await this.prompter.waitForKey(this.view.stop)) !== undefined;
  }

  leave(): void {
    this.prompter.close?.();
  }

  private async read(briefing: readonly Line[]): Promise<boolean> {
    for (const line of briefing.filter(({ onRequest }) => !onRequest)) {
      if (line.kind !== "pause") this.view.reporter.remark([line]);
      else if (!(await this.waitForKey())) return false;
    }
    return this.catchUp();
  }

  private async catchUp(): Promise<boolean> {
    await this.view.reporter.drain();
    return !this.view.stop.aborted;
  }

  private async ask(request: PromptRequest): Promise<string | undefined> {
    for (;;) {
      const reply = await this.prompter.ask(request);
      if (!reply || "value" in reply) return reply?.value;
      if (reply.command === "quit") return undefined;
      const { instructions } = this.prompter;
      this.view.screen.show(reply.command === "look" ? request.briefing : helpLines(instructions));
    }
  }
}
