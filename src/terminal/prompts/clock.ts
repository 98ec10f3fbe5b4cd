import type { Choice } from "../../engine/choice.js";

/** Milliseconds. Given more, `setTimeout` would fire at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** The real time that `--timed` allows a person. */
export class Clock {
  private turn: { key?: unknown; spent: number } = { spent: 0 };
  private hasStarted = false;

  /** `ownSeconds` is the player's setting. It replaces a turn's limit, and delays a countdown. */
  constructor(private readonly ownSeconds?: number) {}

  /** Returns undefined for a choice that has no time limit. */
  start(choice: Choice): Timer | undefined {
    const limit = this.limitFor(choice);
    if (limit === undefined) return undefined;
    const { turnKey: key } = choice;
    if (key === undefined || key !== this.turn.key) this.turn = { key, spent: 0 };
    this.hasStarted = true;
    return new Timer(limit, this.turn.spent);
  }

  /** Returns the seconds to report to the game, without any free time. */
  stop(timer: Timer, { countdownSeconds }: Choice): number {
    const seconds = timer.stop();
    const free = countdownSeconds === undefined ? 0 : (this.ownSeconds ?? 0);
    this.turn.spent += seconds;
    return Math.max(0, Math.round((seconds - free) * 1000) / 1000);
  }

  wasUsed(): boolean {
    return this.hasStarted;
  }

  private limitFor({ turnSeconds, countdownSeconds }: Choice): number | undefined {
    if (countdownSeconds !== undefined) return countdownSeconds + (this.ownSeconds ?? 0);
    return turnSeconds && (this.ownSeconds ?? turnSeconds);
  }
}

/** The time for one choice. Its signal fires when the time is up. */
export class Timer {
  private readonly start = performance.now();
  private readonly controller = new AbortController();
  private readonly handle: NodeJS.Timeout;
  readonly signal: AbortSignal = this.controller.signal;

  constructor(
    readonly limit: number,
    private readonly spentBefore: number,
  ) {
    this.handle = after(this.secondsLeft(), () => this.controller.abort());
  }

  secondsLeft(): number {
    return Math.max(0, this.limit - this.spentBefore - this.elapsed());
  }

  /** Gives the seconds that it ran. */
  stop(): number {
    clearTimeout(this.handle);
    return this.elapsed();
  }

  private elapsed(): number {
    return (performance.now() - this.start) / 1000;
  }
}

export function after(seconds: number, action: () => void): NodeJS.Timeout {
  return setTimeout(action, Math.min(Math.ceil(seconds * 1000), LONGEST_TIMEOUT));
}
