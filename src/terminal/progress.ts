import { counted, grouped } from "../text/words.js";
import { SpeedEstimator } from "./speed-estimator.js";
import type { Screen } from "./screen.js";

/**
 * In milliseconds. Appended lines pile up and may be read aloud, so they are printed less often.
 */
const WAIT = { advice: 700, first: 1500, live: 200, appended: 10_000 };
const TOO_LONG_SECONDS = 60;
const FIRST_LOOK_SECONDS = 20;
const FEWEST_RUNS = 20;
const CLEAR_LINE = "\r\x1B[K";

/** Says how far long work has come, and nothing about short work. */
export class Progress {
  private readonly speed = new SpeedEstimator();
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
    const at = performance.now() - this.start;
    this.speed.note(at, share);
    if (share <= 0 || share >= 1 || !Number.isFinite(this.speed.secondsLeft())) return;
    if (dependsOnRuns && at >= WAIT.advice) this.adviseIfSlow();
    if (at >= this.due && (this.screen.isLive() || this.speed.isSettled())) this.report(at, share);
  }

  finish(): void {
    if (this.isShowing) this.screen.write(CLEAR_LINE);
  }

  private report(at: number, share: number): void {
    const left = this.speed.isSettled() ? `, about ${duration(this.speed.secondsLeft())} left` : "";
    this.percent = Math.max(this.percent, Math.floor(share * 100));
    const text = `${this.percent}% done${left}.`;
    this.isShowing = this.screen.isLive();
    this.screen.write(this.isShowing ? CLEAR_LINE + text : `${text}\n`);
    this.due = at + (this.isShowing ? WAIT.live : WAIT.appended);
  }

  private adviseIfSlow(): void {
    const seconds = this.speed.secondsLeft();
    const limit = TOO_LONG_SECONDS * this.speed.doubt();
    if (this.defaultRuns === undefined || seconds <= limit) return;
    this.finish();
    this.screen.write(advice(this.defaultRuns, seconds));
    this.defaultRuns = undefined;
  }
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
