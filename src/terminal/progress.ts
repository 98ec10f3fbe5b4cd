import { counted } from "../text/words.js";
import type { Screen } from "./screen.js";

/** Milliseconds. Lines that pile up, or are read aloud, come seldom. */
const WAIT = { warmUp: 500, first: 1500, live: 200, appended: 10_000 };
const CLEAR_LINE = "\r\x1B[K";

/** Says how far long work has come, and nothing about short work. */
export class Progress {
  private start?: number;
  /** The speed is measured from here, because starting up is slow. */
  private warm = { at: 0, share: 0 };
  private due = WAIT.first;
  private isShowing = false;

  constructor(private readonly screen: Screen) {}

  update(share: number): void {
    const at = performance.now() - (this.start ??= performance.now());
    if (at < WAIT.warmUp || share < this.warm.share) this.warm = { at, share };
    if (at < this.due || share <= this.warm.share || share >= 1) return;
    const left = ((at - this.warm.at) * (1 - share)) / (share - this.warm.share);
    this.say(`${Math.floor(share * 100)}% done, about ${duration(left / 1000)} left.`);
    this.due = at + (this.screen.isLive() ? WAIT.live : WAIT.appended);
  }

  finish(): void {
    if (this.isShowing) this.screen.write(CLEAR_LINE);
  }

  private say(text: string): void {
    this.isShowing = this.screen.isLive();
    this.screen.write(this.isShowing ? CLEAR_LINE + text : `${text}\n`);
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return counted(Math.ceil(seconds), "second");
  if (seconds < 6000) return counted(Math.round(seconds / 60), "minute");
  return counted(Math.round(seconds / 3600), "hour");
}
