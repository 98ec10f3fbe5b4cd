import { type Choice, isMenu, picked } from "../../../engine/choice.js";
import { isNumber, type ParsedAnswer, readAnswer } from "../answers.js";
import { backAnswer } from "../options.js";

export type AnswerReader = (choice: Choice, typed: string) => ParsedAnswer;

const ESCAPE = "\x1B";

/** On a terminal, Escape goes back, and a repeated key cannot pick what cannot be undone. */
export function terminalReader(): AnswerReader {
  let previous = "";
  return (choice, line) => {
    const typed = line.trim();
    const isRepeat = typed === "" || (typed === previous && isNumber(typed));
    previous = typed;
    const parsed = typed === ESCAPE ? goBack(choice) : readAnswer(choice, typed);
    return isRepeat ? unlessIrreversible(choice, parsed) : parsed;
  };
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
