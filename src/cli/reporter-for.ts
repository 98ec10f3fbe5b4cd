import type { Rulebook } from "../engine/rulebook.js";
import { ConsoleReporter, JsonReporter, type Reporter } from "../terminal/reporter.js";
import { Screen } from "../terminal/screen.js";
import type { Flags } from "./flags.js";

/** The longest pauses between lines, in milliseconds, and the share of `watchSeconds` to use. */
const PACE = { watching: 500, playing: 120, share: 0.9 };
const WATCH_SECONDS = 10;

export function reporterFor(rulebook: Rulebook, flags: Flags, stop: AbortSignal): Reporter {
  if (!flags.json) return consoleReporter(rulebook, flags, stop);
  const aside = flags.play ? consoleReporter(rulebook, flags, stop) : undefined;
  return new JsonReporter(process.stdout, stop, aside);
}

/** With --json, standard output is for programs alone. */
export function screenFor({ json, plain }: Flags): Screen {
  return new Screen(json ? process.stderr : process.stdout, plain);
}

function consoleReporter(rulebook: Rulebook, flags: Flags, stop: AbortSignal): Reporter {
  const screen = screenFor(flags);
  const pauseAmong = (lines: number): number =>
    flags.delay ?? (screen.isLive() ? watchablePause(rulebook, flags, lines) : 0);
  const mayLinger = flags.delay === undefined && screen.isLive();
  return new ConsoleReporter(screen, { pauseAmong, mayLinger, stop }, flags.quiet ?? false);
}

export function watchablePause(
  { watchSeconds = WATCH_SECONDS }: Rulebook,
  { play }: Flags,
  lines: number,
): number {
  const seconds = play ? Math.min(watchSeconds, WATCH_SECONDS) : watchSeconds;
  return Math.min(play ? PACE.playing : PACE.watching, (seconds * 1000 * PACE.share) / lines);
}

/** Keys pressed while a game is shown are neither echoed nor left for the shell. */
export async function swallowKeys(flags: Flags): Promise<void> {
  if (!process.stdout.isTTY || flags.json || flags.play) return;
  const isPaced = flags.delay === undefined ? screenFor(flags).isLive() : flags.delay > 0;
  if (!isPaced || !process.stdin.isTTY) return;
  const { captureKeyboard } = await import("../terminal/keyboard.js");
  captureKeyboard();
}
