import type { Flags } from "./flags.js";
import { screenFor } from "./reporter-for.js";

/** While a game is watched at a pace, keys must reach neither the story nor the shell. */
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
