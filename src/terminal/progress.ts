import { counted } from "../engine/words.js";
import type { Screen } from "./screen.js";

/** Milliseconds. Lines that pile up, or are read aloud, come seldom. */
const WAIT = { first: 1000, live: 200, appended: 10_000 };
const CLEAR_LINE = "\r\x1B[K";

/** Says how far long work has come, and nothing about short work. */
export class Progress {
  private readonly start = performance.now();
  private due = this.start + WAIT.first;
  private isShowing = false;

  constructor(private readonly screen: Screen) {}

  update(share: number): void {
    const now = performance.now();
    if (now < this.due || share <= 0 || share >= 1) return;
    const left = ((now - this.start) / 1000) * (1 / share - 1);
    this.say(`${Math.floor(share * 100)}% done, about ${duration(left)} left.`);
    this.due = now + (this.screen.isLive() ? WAIT.live : WAIT.appended);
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
