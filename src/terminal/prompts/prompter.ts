import type { Choice } from "../../engine/choice.js";

export interface Prompter {
  /** A legal answer; none when the input has ended or `stop` has fired. */
  ask(choice: Choice, stop: AbortSignal): Promise<string | undefined>;
  close(): void;
}
