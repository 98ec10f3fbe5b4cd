import type { Key } from "node:readline";
import type { KeyListener } from "../../keyboard.js";
import type { PromptReply } from "../prompter.js";

/** One showing of a prompt on the screen. */
export interface OpenPrompt extends KeyListener {
  /** Whether Ctrl-Z closed it, so that it should be opened again. */
  readonly wasSuspended: boolean;
  run(): Promise<PromptReply | undefined>;
}

export function isEndOfInput({ ctrl = false, name }: Key): boolean {
  return ctrl && name === "d";
}
