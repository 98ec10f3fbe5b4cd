import type { Choice } from "../../engine/choice.js";
import type { Line } from "../../engine/narration.js";
import type { Timer } from "./clock.js";
import type { PromptCommand } from "./commands.js";

export interface PromptRequest {
  readonly choice: Choice;
  /** The lines just above the prompt, which should stay on the screen. */
  readonly briefing: readonly Line[];
  readonly stop: AbortSignal;
  readonly timer?: Timer;
}

/** A legal answer, or a word for the prompt itself. */
export type PromptReply = { readonly value: string } | { readonly command: PromptCommand };

/** One way to ask a person. Each method returns undefined when the input ends or `stop` fires. */
export interface Prompter {
  readonly isTerminal: boolean;
  /** How to pick an option, for `help`. */
  readonly instructions: string;
  ask(request: PromptRequest): Promise<PromptReply | undefined>;
  waitForKey(stop: AbortSignal): Promise<PromptReply | undefined>;
  close?(): void;
}
