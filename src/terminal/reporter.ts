import { setTimeout as sleep } from "node:timers/promises";
import type { GameEvent } from "../engine/events.js";
import type { Line, Narrator } from "../engine/narration.js";
import type { Screen } from "./screen.js";
import { jsonLine } from "./text.js";

/** Hears a game's events as they happen, and shows them when asked to. */
export interface Reporter {
  report(event: GameEvent, narrator: Narrator): void;
  /** Words about the game that are no part of it, such as its seed. */
  remark(lines: readonly Line[]): void;
  /** Shows all that is waiting. Ctrl-C drops the rest. */
  drain(): Promise<void>;
}

export interface Pace {
  /** Milliseconds between so many lines. */
  pauseAmong(lines: number): number;
  readonly stop: AbortSignal;
}

export class ConsoleReporter implements Reporter {
  private readonly waiting: Line[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly pace: Pace,
    private readonly isQuiet: boolean,
  ) {}

  report(event: GameEvent, narrator: Narrator): void {
    const lines = narrator.narrate(event);
    this.remark(this.isQuiet ? lines.filter(isResult) : lines);
  }

  remark(lines: readonly Line[]): void {
    this.waiting.push(...lines);
  }

  async drain(): Promise<void> {
    const lines = this.waiting.splice(0);
    const pause = this.pace.stop.aborted ? 0 : this.pace.pauseAmong(lines.length);
    if (pause === 0) this.screen.show(lines);
    else await this.showPaced(lines, pause, this.pace.stop);
  }

  /** Keeps to a timetable, so that slow drawing does not add up. */
  private async showPaced(lines: Line[], pause: number, signal: AbortSignal): Promise<void> {
    const start = performance.now();
    for (const [at, line] of lines.entries()) {
      const wait = start + at * pause - performance.now();
      if (wait > 0) await sleep(wait, null, { signal }).catch(() => null);
      if (signal.aborted) return;
      this.screen.show([line]);
    }
  }
}

/** Events for a program. A person who plays beside it reads them told on another stream. */
export class JsonReporter implements Reporter {
  private readonly waiting: string[] = [];

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly aside?: Reporter,
  ) {}

  report(event: GameEvent, narrator: Narrator): void {
    this.waiting.push(jsonLine(event));
    this.aside?.report(event, narrator);
  }

  remark(lines: readonly Line[]): void {
    this.aside?.remark(lines);
  }

  async drain(): Promise<void> {
    this.stream.write(this.waiting.splice(0).join(""));
    await this.aside?.drain();
  }
}

function isResult({ kind }: Line): boolean {
  return kind === "heading" || kind === "result" || kind === "box";
}
