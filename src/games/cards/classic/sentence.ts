import { capitalised } from "../../../text/words.js";

/** A card's name may end in a mark of its own, as "Look, Over There!" does. */
export function withFullStop(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function asSentence(text: string): string {
  return withFullStop(capitalised(text));
}
