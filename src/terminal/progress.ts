import { counted, grouped } from "../text/words.js";
import type { Screen } from "./screen.js";

/** In milliseconds. Appended lines pile up and may be read aloud, so they are rarer. */
const WAIT = { first: 1500, warm: 4000, live: 200, appended: 10_000 };
/** A minute, and room for an estimate that is too high. */
const TOO_LONG_SECONDS = 90;
const FIRST_LOOK_SECONDS = 20;
const FEWEST_RUNS = 20;
const CLEAR_LINE = "\r\x1B[K";

interface Mark {
  readonly at: number;
  readonly share: number;
}

/** Says how far long work has come, and nothing about short work. */
export class Progress {
  /** The speed is measured from the older mark, to leave out a job's slow start. */
  private marks?: readonly [Mark, Mark];
  /** When the first games came in. What went before was loading, and says nothing of the speed. */
  private start?: number;
  private due = WAIT.first;
  private isShowing = false;
  /** Never decreases, even if the job turns out to be larger than estimated. */
  private percent = 0;

  /** With `defaultRuns` the user did not choose the runs, and fewer may be suggested. */
  constructor(
    private readonly screen: Screen,
    private defaultRuns?: number,
  ) {}

  update(share: number, dependsOnRuns = true): void {
    this.start ??= performance.now();
    const now = { at: performance.now() - this.start, share };
    const seconds = this.secondsLeft(now);
    if (!(seconds > 0 && Number.isFinite(seconds))) return;
    if (dependsOnRuns && isWarm(now)) this.adviseIfSlow(seconds);
    if (now.at >= this.due && (this.screen.isLive() || isWarm(now))) this.report(now, seconds);
  }

  finish(): void {
    if (this.isShowing) this.screen.write(CLEAR_LINE);
  }

  private secondsLeft(now: Mark): number {
    // A job that has grown is measured afresh.
    if (!this.marks || now.share < this.marks[1].share) this.marks = [now, now];
    else if (now.at > 1.5 * this.marks[1].at) this.marks = [this.marks[1], now];
    const [from] = this.marks;
    return ((1 - now.share) * (now.at - from.at)) / (now.share - from.share) / 1000;
  }

  private report(now: Mark, seconds: number): void {
    const left = isWarm(now) ? `, about ${duration(seconds)} left` : "";
    this.percent = Math.max(this.percent, Math.floor(now.share * 100));
    const text = `${this.percent}% done${left}.`;
    this.isShowing = this.screen.isLive();
    this.screen.write(this.isShowing ? CLEAR_LINE + text : `${text}\n`);
    this.due = now.at + (this.isShowing ? WAIT.live : WAIT.appended);
  }

  private adviseIfSlow(seconds: number): void {
    if (this.defaultRuns === undefined || seconds <= TOO_LONG_SECONDS) return;
    this.finish();
    this.screen.write(advice(this.defaultRuns, seconds));
    this.defaultRuns = undefined;
  }
}

function isWarm({ at }: Mark): boolean {
  return at >= WAIT.warm;
}

function advice(runs: number, seconds: number): string {
  const fewer = Math.max(FEWEST_RUNS, (runs * FIRST_LOOK_SECONDS) / seconds);
  const warning = `${grouped(runs)} runs will take over a minute. Ctrl-C prints what is finished.`;
  return `${warning}\nFor a quicker look, add --runs ${Number(fewer.toPrecision(1))}\n`;
}

function duration(seconds: number): string {
  if (seconds < 100) return counted(Math.ceil(seconds), "second");
  if (seconds < 6000) return counted(Math.round(seconds / 60), "minute");
  return counted(Math.round(seconds / 3600), "hour");
}
