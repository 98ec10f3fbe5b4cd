import { type Choice, isMenu, type Menu, type Option, type Question } from "../../engine/choice.js";
import { normalizeName } from "../../text/words.js";

export type ParsedAnswer = { readonly value: string } | { readonly objection: string };

const LONGEST = 200;

/** What a person meant by the text that they typed, or why it will not do. */
export function readAnswer(choice: Choice, typed: string): ParsedAnswer {
  const text = typed.trim();
  if (text === "" && choice.suggestion !== undefined) return { value: choice.suggestion };
  if (text.length > LONGEST) return { objection: `An answer has at most ${LONGEST} characters.` };
  return isMenu(choice) ? readOption(choice, text) : readText(choice, text);
}

function readText(question: Question, text: string): ParsedAnswer {
  const objection = question.objection?.(text);
  return objection === undefined ? { value: text } : { objection };
}

function readOption({ options }: Menu, text: string): ParsedAnswer {
  const numbered = /^\d+\.?$/.test(text) ? options[Number(text) - 1] : undefined;
  const option = numbered ?? named(options, normalizeName(text));
  if (option) return { value: option.id };
  const how = `Answer with a number from 1 to ${options.length}, or with its words.`;
  return { objection: `${how} Ctrl-C leaves the game.` };
}

/** A whole label, or opening words that only one label has. */
function named(options: readonly Option[], words: string): Option | undefined {
  const whole = options.find(({ label }) => normalizeName(label) === words);
  if (whole || /^\d*$/.test(words)) return whole;
  const begun = options.filter(({ label }) => normalizeName(label).startsWith(`${words} `));
  return (
    options.find(({ id }) => normalizeName(id) === words) ??
    (begun.length === 1 ? begun[0] : undefined)
  );
}

export function labelAndHint({ label, hint }: Option): string {
  return hint ? `${label} (${hint})` : label;
}
