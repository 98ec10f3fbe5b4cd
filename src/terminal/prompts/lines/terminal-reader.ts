import { type Choice, isMenu, picked } from "../../../engine/choice.js";
import { isNumber, type ParsedAnswer, readAnswer } from "../answers.js";
import { backAnswer } from "../options.js";

export type AnswerReader = (choice: Choice, typed: string) => ParsedAnswer;

const ESCAPE = "\x1B";

/**
 * Piped answers are taken literally. On a terminal, Escape and repeated keys get special handling.
 */
export function readerFor(isTerminal: boolean): AnswerReader {
  const reader = new TerminalReader();
  return isTerminal ? (choice, typed) => reader.read(choice, typed.trim()) : readAnswer;
}

class TerminalReader {
  private previous = "";

  read(choice: Choice, typed: string): ParsedAnswer {
    const isRepeat = typed === "" || (typed === this.previous && isNumber(typed));
    this.previous = typed;
    if (typed === ESCAPE) return goBack(choice);
    const parsed = readAnswer(choice, typed);
    return isRepeat ? unlessIrreversible(choice, parsed) : parsed;
  }
}

function goBack(choice: Choice): ParsedAnswer {
  const value = backAnswer(choice);
  return value === undefined ? { objection: "There is no way back from here." } : { value };
}

function unlessIrreversible(choice: Choice, parsed: ParsedAnswer): ParsedAnswer {
  const option = isMenu(choice) && "value" in parsed ? picked(choice, parsed) : undefined;
  if (!option?.isIrreversible) return parsed;
  return { objection: `That cannot be undone. If you mean it, type: ${option.label}` };
}
