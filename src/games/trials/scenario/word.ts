import { normalizeName } from "../../../text/words.js";

const LONGEST_WORD = 40;

export function objectionToWord(text: string): string | undefined {
  if (normalizeWord(text) === "" || /\s/.test(text.trim())) return "A single word is needed.";
  if (text.length > LONGEST_WORD) return `A word has at most ${LONGEST_WORD} letters.`;
  return undefined;
}

/** The form in which words are compared: "Strong!" is as strong as "strong". */
export function normalizeWord(word: string): string {
  return normalizeName(word).replace(/[.,!?"'“”‘’]/g, "");
}
