import { counted, grouped } from "../text/words.js";
import type { Screen } from "./screen.js";

/**
 * In milliseconds. Appended lines pile up and may be read aloud, so they are printed less often.
 */
const WAIT = { advice: 700, first: 1500, warm: 4000, live: 200, appended: 10_000 };
const TOO_LONG_SECONDS = 60;
const FIRST_LOOK_SECONDS = 20;
const FEWEST_RUNS = 20;
const CLEAR_LINE = "\r\x1B[K";

interface Mark {
  readonly at: number;
  readonly share: number;
}

const START: Mark = { at: 0, share: 0 };

/** Says how far long work has come, and nothing about short work. */
export class Progress {
  /** The speed is measured from the older mark, to leave out a job's slow start. */
  private marks: readonly [Mark, Mark] = [START, START];
  private readonly start = performance.now();
  private due = WAIT.first;
  private isShowing = false;
  /** Never decreases, even if the job turns out to be larger than estimated. */
  private percent = 0;

  /**
   * `defaultRuns` is given only if the user did not choose the runs. Fewer may then be suggested.
   */
  constructor(
    private readonly screen: Screen,
    private defaultRuns?: number,
  ) {}

  update(share: number, dependsOnRuns = true): void {
    const now = { at: performance.now() - this.start, share };
    const seconds = this.secondsLeft(now);
    if (!(seconds > 0 && Number.isFinite(seconds))) return;
    if (dependsOnRuns && now.at >= WAIT.advice) this.adviseIfSlow(now, seconds);
    if (now.at >= this.due && (this.screen.isLive() || isWarm(now))) this.report(now, seconds);
  }

  finish(): void {
    if (this.isShowing) this.screen.write(CLEAR_LINE);
  }

  private secondsLeft(now: Mark): number {
    const [, newer] = this.marks;
    // A job that has grown is measured afresh.
    if (now.share < newer.share) this.marks = [now, now];
    else if (now.at > 1.5 * newer.at) this.marks = [newer, now];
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

  /** The earlier an estimate, the further it may be too high. */
  private adviseIfSlow({ at }: Mark, seconds: number): void {
    const limit = TOO_LONG_SECONDS * Math.max(1, WAIT.warm / at) ** 2;
    if (this.defaultRuns === undefined || seconds <= limit) return;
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
