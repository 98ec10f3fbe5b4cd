import type { Answer, Choice } from "../../engine/choice.js";
import { counted } from "../../text/words.js";
import type { Reporter } from "../reporter.js";
import type { Prompter } from "./prompter.js";

/** How a person plays against the clock. */
export interface Clock {
  /** Their own time for each choice: in place of a turn's, and before a countdown starts to run. */
  readonly seconds?: number;
}

/** Longer than this, a timer would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Someone at the keyboard. */
export class Person {
  constructor(
    private readonly prompter: Prompter,
    private readonly reporter: Reporter,
    private readonly stop: AbortSignal,
    private readonly clock?: Clock,
  ) {}

  /** None when they have left. Their time starts only when all that went before has been shown. */
  async answer(choice: Choice): Promise<Answer | undefined> {
    await this.reporter.drain();
    if (this.stop.aborted) return undefined;
    const limit = this.secondsFor(choice);
    if (limit !== undefined) return this.answerWithin(limit, choice);
    const value = await this.prompter.ask(choice, this.stop);
    return value === undefined ? undefined : { value };
  }

  leave(): void {
    this.prompter.close();
  }

  private secondsFor({ turnSeconds, countdownSeconds }: Choice): number | undefined {
    if (!this.clock) return undefined;
    if (countdownSeconds !== undefined) return countdownSeconds + (this.clock.seconds ?? 0);
    return turnSeconds && (this.clock.seconds ?? turnSeconds);
  }

  private async answerWithin(limit: number, choice: Choice): Promise<Answer | undefined> {
    const timer = new Timer(limit);
    const prompt = `${choice.prompt} You have ${counted(Math.ceil(limit), "second")}.`;
    const stop = AbortSignal.any([this.stop, timer.signal]);
    const value = await this.prompter.ask({ ...choice, prompt }, stop);
    const seconds = this.charged(timer.halt(), choice);
    if (value !== undefined) return { value, seconds };
    return timer.signal.aborted ? { value: null, seconds } : undefined;
  }

  private charged(seconds: number, { countdownSeconds }: Choice): number {
    const free = countdownSeconds === undefined ? 0 : (this.clock?.seconds ?? 0);
    return Math.max(0, Math.round((seconds - free) * 1000) / 1000);
  }
}

class Timer {
  private readonly start = performance.now();
  private readonly controller = new AbortController();
  private readonly handle: NodeJS.Timeout;
  readonly signal = this.controller.signal;

  constructor(seconds: number) {
    this.handle = setTimeout(
      () => this.controller.abort(),
      Math.min(seconds * 1000, LONGEST_TIMER),
    );
  }

  /** Gives the seconds that it ran. */
  halt(): number {
    clearTimeout(this.handle);
    return (performance.now() - this.start) / 1000;
  }
}
