import type { Flags } from "./flags.js";
import { screenFor } from "./reporter-for.js";

/**
 * Discards keys pressed while a game is shown, so that they are not echoed or left for the shell.
 */
export async function swallowKeys(flags: Flags): Promise<void> {
  if (!process.stdout.isTTY || !isPaced(flags) || !process.stdin.isTTY) return;
  const { captureKeyboard } = await import("../terminal/keyboard.js");
  captureKeyboard();
}

function isPaced(flags: Flags): boolean {
  if (flags.json || flags.play) return false;
  const screen = screenFor(flags);
  return flags.delay === undefined ? screen.isLive() : flags.delay > 0;
}
