import { type Choice, isMenu, type Menu, type Option, type Question } from "../../engine/choice.js";
import { listed, normalizeName } from "../../text/words.js";
import { commandIn } from "./commands.js";
import { namesOf, titleOf, wordsIn } from "./options.js";
import type { PromptReply } from "./prompter.js";

export type ParsedAnswer = PromptReply | { readonly objection: string };

export const LONGEST_ANSWER = 200;
const MOST_LISTED = 6;

/** Parses typed text into an answer, a command, or the reason why it is not accepted. */
export function readAnswer(choice: Choice, typed: string): ParsedAnswer {
  const text = typed.trim();
  if (text === "" && choice.suggestion !== undefined) return { value: choice.suggestion };
  if (text.length > LONGEST_ANSWER)
    return { objection: `An answer has at most ${LONGEST_ANSWER} characters.` };
  return isMenu(choice) ? readOption(choice, text) : readText(choice, text);
}

/** A legal answer has priority over a command, so a character may be named "Quit". */
function readText(question: Question, text: string): ParsedAnswer {
  const objection = question.objection?.(text);
  if (objection === undefined) return { value: text };
  const command = commandIn(text);
  return command ? { command } : { objection };
}

/** Scripts rely on numbers and names, so those come before commands and loose words. */
function readOption({ options }: Menu, text: string): ParsedAnswer {
  const numbered = isNumber(text) ? options[Number(text) - 1] : undefined;
  const option = numbered ?? byName(options, text);
  if (option) return { value: option.id };
  const command = commandIn(text);
  return command ? { command } : byWords(options, text);
}

export function isNumber(text: string): boolean {
  return /^\d+\.?$/.test(text);
}

/** A whole label, an id, or opening words that only one label has. */
export function byName(options: readonly Option[], text: string): Option | undefined {
  const words = normalizeName(text);
  const whole = options.find(({ label }) => normalizeName(label) === words);
  if (whole || /^\d*$/.test(words)) return whole;
  const begun = options.filter(({ label }) => normalizeName(label).startsWith(`${words} `));
  const identified = options.find(({ id }) => normalizeName(id) === words);
  return identified ?? (begun.length === 1 ? begun[0] : undefined);
}

function byWords(options: readonly Option[], text: string): ParsedAnswer {
  const fitting = options.filter((option) => hasWords(option, text));
  if (!fitting[0]) return { objection: howToAnswer(options) };
  if (fitting.length === 1) return { value: fitting[0].id };
  if (fitting.length > MOST_LISTED)
    return { objection: `That fits ${fitting.length} options. Say more.` };
  return { objection: `Which one: ${listed(fitting.map(titleOf), "or")}?` };
}

/** A number alone always means a place in the list. */
function hasWords(option: Option, text: string): boolean {
  const [typed, known] = [wordsIn(text), wordsIn(namesOf(option))];
  return typed.some((word) => /\D/.test(word)) && typed.every((word) => known.includes(word));
}

function howToAnswer(options: readonly Option[]): string {
  const numbers = `a number from 1 to ${options.length}, or with its words`;
  const answers = options.length === 1 ? listed(options.map(titleOf)) : numbers;
  return `Answer with ${answers}. Or type help, look or quit.`;
}
