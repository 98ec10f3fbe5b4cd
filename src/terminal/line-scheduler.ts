import { setTimeout as sleep } from "node:timers/promises";

export interface Pace {
  /** The pause between lines, in milliseconds, for a game with this many lines. */
  pauseAmong(lines: number): number;
  /** Whether a line marked `lingers` gets a second pause. */
  readonly mayLinger?: boolean;
  readonly stop: AbortSignal;
}

/** Drawing more lines than this in one go would keep Ctrl-C waiting. */
const MOST_AT_ONCE = 1000;

/** Says when each line is due. It counts from the first line, so slow drawing does not add up. */
export class LineScheduler {
  private start?: number;
  private shown = 0;

  constructor(private readonly pace: Pace) {}

  /** Waits for the next line's turn. Returns how many lines are due, or 0 after Ctrl-C. */
  async nextAmong(waiting: number): Promise<number> {
    const pause = this.pace.pauseAmong(this.shown + waiting);
    await this.waitUntil(this.shown * pause);
    if (this.pace.stop.aborted) return 0;
    const due = Math.min(waiting, MOST_AT_ONCE, this.dueAt(pause));
    this.shown += due;
    return due;
  }

  reset(): void {
    this.start = undefined;
    this.shown = 0;
  }

  private async waitUntil(time: number): Promise<void> {
    const wait = time - this.elapsed();
    if (time > 0 && wait > 0) await sleep(wait, null, { signal: this.pace.stop }).catch(() => null);
  }

  private dueAt(pause: number): number {
    return pause === 0
      ? Infinity
      : Math.max(1, Math.floor(this.elapsed() / pause) + 1 - this.shown);
  }

  /** Uses `process.uptime`, because loading `performance` would slow the start-up. */
  private elapsed(): number {
    this.start ??= process.uptime();
    return (process.uptime() - this.start) * 1000;
  }
}
