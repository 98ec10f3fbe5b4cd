import { detail, type Line, result } from "../../engine/narration.js";
import { normalizeName } from "../../text/words.js";

/** Words that work at any menu, and what each does. */
export const PROMPT_COMMANDS = {
  help: "say how to answer",
  look: "show the situation and the options again",
  quit: "leave the game",
};

export type PromptCommand = keyof typeof PROMPT_COMMANDS;

export function commandIn(typed: string): PromptCommand | undefined {
  const word = typed.trim() === "?" ? "help" : normalizeName(typed);
  return Object.hasOwn(PROMPT_COMMANDS, word) ? (word as PromptCommand) : undefined;
}

export function helpLines(instructions: string): Line[] {
  const commands = Object.entries(PROMPT_COMMANDS).map(([word, job]) => detail(`${word}: ${job}`));
  return [result(`${instructions} You can also type:`), ...commands];
}
