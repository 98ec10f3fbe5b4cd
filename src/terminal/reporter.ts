import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type Line, PAUSE } from "../engine/narration.js";
import type { Screen } from "./screen.js";
import { safeJsonLine } from "./text.js";
import { type Pace, LineScheduler } from "./line-scheduler.js";

/** One event, in the forms that are wanted of it. Plain data, so that it can pass between threads. */
export interface NarratedEvent {
  readonly type: string;
  readonly json?: string;
  readonly lines: readonly Line[];
}

/** Takes a game's events as they happen, and shows them when asked to. */
export interface Reporter {
  report(event: NarratedEvent): void;
  /** Words about the game that are no part of it, such as its seed. */
  remark(lines: readonly Line[]): void;
  /** Starts to show what is waiting, and resolves when there is room for more. */
  keepUp(): Promise<void>;
  /** Shows all that is waiting. Ctrl-C drops the rest. */
  drain(): Promise<void>;
}

/** The pace depends on the game's length, so up to this many lines are held and counted. */
const MOST_WAITING = 20_000;

export class ConsoleReporter implements Reporter {
  private readonly waiting: Line[] = [];
  private readonly scheduler: LineScheduler;
  private showing?: Promise<void>;

  constructor(
    private readonly screen: Screen,
    private readonly pace: Pace,
    private readonly isQuiet: boolean,
  ) {
    this.scheduler = new LineScheduler(pace);
  }

  report({ lines }: NarratedEvent): void {
    this.remark(this.isQuiet ? lines.filter(isResult) : lines);
  }

  remark(lines: readonly Line[]): void {
    for (const line of lines) {
      this.waiting.push(line);
      // A pause draws nothing, but takes as much time as a line.
      if (line.lingers && this.pace.mayLinger) this.waiting.push(PAUSE);
    }
  }

  async keepUp(): Promise<void> {
    const showing = this.show();
    // A failure is kept for `drain` to throw.
    showing.catch(() => null);
    if (this.waiting.length > MOST_WAITING) await showing;
  }

  async drain(): Promise<void> {
    await this.show();
    this.scheduler.reset();
    // After Ctrl-C, the last words come at once.
    this.screen.show(this.waiting.splice(0));
  }

  private show(): Promise<void> {
    if (this.waiting.length > 0 && !this.pace.stop.aborted) this.showing ??= this.showWaiting();
    return this.showing ?? Promise.resolve();
  }

  private async showWaiting(): Promise<void> {
    while (this.waiting.length > 0 && !this.pace.stop.aborted) await this.showNext();
    this.waiting.length = 0;
    this.showing = undefined;
  }

  private async showNext(): Promise<void> {
    const due = await this.scheduler.nextAmong(this.waiting.length);
    this.screen.show(this.waiting.splice(0, due));
    await roomIn(this.screen.stream, this.pace.stop);
  }
}

/** Writes events as JSON. If a person is playing, `aside` narrates them on another stream. */
export class JsonReporter implements Reporter {
  private readonly waiting: string[] = [];

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly stop: AbortSignal,
    private readonly aside?: Reporter,
  ) {}

  report(event: NarratedEvent): void {
    if (event.json !== undefined) this.waiting.push(safeJsonLine(event.json));
    this.aside?.report(event);
  }

  remark(lines: readonly Line[]): void {
    this.aside?.remark(lines);
  }

  async keepUp(): Promise<void> {
    if (this.waiting.length > 0) this.stream.write(this.waiting.splice(0).join(""));
    await roomIn(this.stream, this.stop);
  }

  async drain(): Promise<void> {
    await this.keepUp();
    await this.aside?.drain();
  }
}

function isResult({ kind }: Line): boolean {
  return kind === "heading" || kind === "result" || kind === "box";
}

/** Waits for the stream to drain. It always yields to the event loop, so that Ctrl-C is handled. */
async function roomIn(stream: Writable, signal: AbortSignal): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain", { signal }).catch(() => null);
  await setImmediate();
}
