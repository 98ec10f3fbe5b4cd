import { type Choice, isMenu, type Option, picked } from "../../engine/choice.js";
import { normalizeName } from "../../text/words.js";

export function titleOf({ label, shownAs = label, mark }: Option): string {
  return mark ? `${shownAs} [${mark}]` : shownAs;
}

export function titleAndHint(option: Option): string {
  return option.hint ? `${titleOf(option)} (${option.hint})` : titleOf(option);
}

/** An answer, in the words that the person sees. */
export function describeAnswer(choice: Choice, value: string): string {
  const option = isMenu(choice) ? picked(choice, { value }) : undefined;
  return option?.shownAs ?? option?.label ?? value;
}

/** All the words by which a person may name an option. */
export function namesOf({ label, shownAs = "" }: Option): string {
  return `${label} ${shownAs}`;
}

/** Without letter case or punctuation, but a bonus such as "+1" keeps its sign. */
export function wordsIn(text: string): string[] {
  return normalizeName(text).match(/\+?[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The answer that Escape gives, if there is a way back. */
export function backAnswer(choice: Choice): string | undefined {
  return isMenu(choice) ? choice.options.find(({ isBack }) => isBack)?.id : choice.back;
}
