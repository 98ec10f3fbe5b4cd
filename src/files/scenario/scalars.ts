import { refuse } from "../../engine/refusal.js";
import { normalizeKey } from "../../text/spelling.js";
import type { Shape } from "./shape.js";

const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,_ '’]\d{3})+(\.\d+)?$/;

/** Without the spaces and invisible marks that editors and pasting leave behind. */
export function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[\u200B\u00AD]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Text as the kind of value that the format wants. What fits none is left for it to refuse. */
export function scalarFor(text: string, shape: Shape, place: string): unknown {
  const number =
    shape.allows("integer") || shape.allows("number") ? numberIn(text, place) : undefined;
  const truth = shape.allows("boolean") ? TRUTHS.get(text.toLowerCase()) : undefined;
  return number ?? wordIn(text, shape.words()) ?? truth ?? text;
}

function wordIn(text: string, words: readonly unknown[]): unknown {
  if (words.includes(text)) return text;
  return words.find((word) => normalizeKey(String(word)) === normalizeKey(text));
}

function numberIn(written: string, place: string): number | undefined {
  const text = written.normalize("NFKC").replace(/^[−–]/, "-");
  if (/^[1-9]\d{0,2}\.000$/.test(text)) {
    refuse(`${place}: ${text} is ambiguous: write ${Number(text)} or ${text.replace(".", "")}.`);
  }
  const plain = GROUPED.test(text) ? text.replace(/[,_ '’]/g, "") : text.replace(",", ".");
  return NUMBER.test(plain) ? Number(plain) : undefined;
}
