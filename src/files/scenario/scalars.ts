import type { ReadingHints } from "../../engine/reading-hints.js";
import { refuse } from "../../engine/refusal.js";
import { normalizeKey } from "../../text/spelling.js";
import type { Shape } from "./shape.js";

const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,_ '’]\d{3})+(\.\d+)?$/;
const NONE = /^(#?n\/?a|nan|[-−–—]{1,3})$/i;
/** Two whole numbers round a dash, as in `3-12` or `1d8 + 1-4`, but not the bonuses of `d6+1-2`. */
const DASHED =
  /(?:^(\d+) ?[-−–—] ?|(?<=\+ |(?<![dw]\d+)\+)(\d+)[-−–—])(\d+)(?![\d.%]| ?[dw][\d%])/gi;
const LONGEST_REWRITTEN = 1000;

/** Without the spaces and invisible marks that editors and pasting leave behind. */
export function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[\u200B\u00AD]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** How tables mark a cell that has no value. */
export function isNoneMark(text: string): boolean {
  return NONE.test(text);
}

/** `NA` means "no value", except in free text such as a name, or where it is an allowed word. */
export function meansNone(text: string, shape: Shape): boolean {
  return isNoneMark(text) && !shape.takesFreeText() && wordIn(text, shape) === undefined;
}

/** Converts text to the format's notation, with the format's `rewrites` hints. */
export function rewritten(text: string, shape: Shape): string {
  const result = withRewrites(text, shape.hints("rewrites").flat());
  return shape.isAmount() ? withRanges(result.trim().replace(/^(\d+)\.00?$/, "$1")) : result;
}

export function withRewrites(text: string, rules: ReadingHints["rewrites"] = []): string {
  if (text.length > LONGEST_REWRITTEN) return text;
  return rules.reduce((all, [from, to]) => all.replace(new RegExp(from, "gi"), to), text);
}

function withRanges(amount: string): string {
  return amount.replace(DASHED, (whole, first?: string, later?: string, to?: string) =>
    Number(first ?? later) < Number(to) ? `${first ?? later}..${to}` : whole,
  );
}

/** The text as the type that the format expects. Other text is left for validation. */
export function scalarFor(text: string, shape: Shape, place: string): unknown {
  const number = shape.allowsNumber() ? numberIn(withoutRemarks(text, shape), place) : undefined;
  const truth = shape.allows("boolean") ? TRUTHS.get(text.toLowerCase()) : undefined;
  return number ?? wordIn(text, shape) ?? truth ?? text;
}

function wordIn(text: string, shape: Shape): unknown {
  const words = shape.words();
  if (words.includes(text)) return text;
  const isSame = (word: unknown): boolean => normalizeKey(String(word)) === normalizeKey(text);
  const aliases = shape.hints("wordAliases").flatMap((table) => Object.entries(table));
  return words.find(isSame) ?? aliases.find(([alias]) => isSame(alias))?.[1];
}

/** Removes the remark from a stat block's number, as in `13 (natural armor)` or `+4 to hit`. */
function withoutRemarks(text: string, shape: Shape): string {
  if (text.length > LONGEST_REWRITTEN || NUMBER.test(text) || shape.takesFreeText()) return text;
  const bare = text.replace(/ ?\([^()]*\)$/, "").replace(/^([-+−–]) /, "$1");
  const [, number = bare, unit] = /^([^a-z]+)([a-z][a-z ]*)$/i.exec(bare) ?? [];
  const names = shape.hints("aliases").flat().map(normalizeKey);
  return unit && names.includes(normalizeKey(unit)) ? number.trim() : bare;
}

function numberIn(written: string, place: string): number | undefined {
  const text = written.normalize("NFKC").replace(/^[−–]/, "-");
  if (/^[1-9]\d{0,2}\.000$/.test(text)) {
    refuse(`${place}: ${text} is ambiguous: write ${Number(text)} or ${text.replace(".", "")}.`);
  }
  const plain = GROUPED.test(text) ? text.replace(/[,_ '’]/g, "") : text.replace(",", ".");
  return NUMBER.test(plain) ? Number(plain) : undefined;
}
