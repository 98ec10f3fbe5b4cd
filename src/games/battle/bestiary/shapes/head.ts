// The labelled lines at the head of a printed stat block.
import { ABILITIES, SIZES } from "../../language/words.js";
import { type Rewrite, rewritten } from "../spelling.js";
import { hasTerms } from "../sentences/terms.js";
import { labelsOf, respelled } from "./labels.js";

const FIELDS = "armor health initiative saves resist immune vulnerable senses cr idle".split(" ");
const LABEL = `(?:${labelsOf(...FIELDS)})\\b`;
const FIELD = new RegExp(`^(${LABEL})[:.]? ?(.*)$`, "i");
/** Within a line, only a label that a number follows starts another field. */
const NEXT_FIELD = new RegExp(
  `[,;|]? (?=(?:${labelsOf("armor", "health", "initiative", "cr")}|speed|spd):? [+-]?\\d)(?<!natural |\\([^)]{0,40})`,
  "i",
);
/** "Damage Transfer. While it ..." is a trait, though it starts with a label's word. */
const TRAIT = /^\S+(?: \p{Lu}\S+)+(?: \([^)]*\))?\. \S/u;
export const META = new RegExp(`^(?:${SIZES.join("|")})(?: or \\w+)?,? (?!.*\\.$)`, "i");
const UNFINISHED = /(?:[,;(]| and| or| from| passive| with| that)$/i;
const CONTINUATION = /^(?:\p{Ll}|\d+(?:\)?$| ft)|[(+]|Perception)/u;
const SURELY_A_FIELD =
  /^(?:(?:challenge|cr) \d|(?:(?:damage|condition) )?\w+(?:ities|ances) [^.]*$)/i;
const SHORTHAND: readonly Rewrite[] = [
  [/^((?:ac|armou?r class)\b.*?)\b(\d+) ?(?:hp|hit points)\b(?!:? \d)/gim, "$1HP $2"],
];

const NAMES = ABILITIES.map(
  (one) => `(?:${one}|${one.slice(0, 3)}|${one.slice(0, one === "charisma" ? 2 : 1)})`,
);
const GAP = String.raw`[\s:,;|]+`;
const SCORE = String.raw`([+-]?\d+)(?: ?\s?\([+-]? ?\d+\))?`;
const WITH_SAVE = String.raw`${SCORE}(?:\s+[+-]\d+(?:\s+([+-]\d+))?)?`;
const IN_A_ROW = `${NAMES.join(GAP)}${GAP}${NAMES.map(() => `${SCORE}()`).join(GAP)}`;
const IN_TURN = NAMES.map((name) => `${name}${GAP}${WITH_SAVE}`).join(GAP);
const SCORES = [IN_A_ROW, IN_TURN].map(
  (one) => new RegExp(`(?<!(?:saves?|throws?):? )\\b${one}`, "i"),
);
const TITLES = /\bmod\s+save\b/gi;

interface Parts {
  readonly fields: Record<string, string | undefined>;
  /** Every line that is no field, so that nothing is dropped unseen. */
  readonly body: string[];
}

export function isField(line: string): boolean {
  return FIELD.test(line) && !TRAIT.test(line);
}

/** Below the first feature, only a line such as "CR 5" or "Immunities: fire" is still a field. */
export function partsOf(text: string): Parts {
  const { scores, rest } = scoresIn(rewritten(text, SHORTHAND));
  const [head, body]: [string[], string[]] = [[], []];
  for (const line of rest.split("\n").map((one) => respelled(one.trim()))) place(line, head, body);
  return { fields: { ...fieldsIn(head), ...scores }, body };
}

function place(line: string, head: string[], body: string[]): void {
  const [last = "", isInHead] = [head.at(-1), body.length === 0];
  if (isInHead && !/[\p{L}\d]/u.test(line)) return;
  if (isInHead && continues(line, last)) head.splice(-1, 1, `${last} ${line}`);
  else if (isInHead ? isField(line) || META.test(line) : isLateField(line)) head.push(line);
  else body.push(line);
}

/** A field may be broken over lines, but what reads as a rule is never taken for its rest. */
function continues(line: string, last: string): boolean {
  if (UNFINISHED.test(last) || FIELD.exec(last)?.[2] === "") return true;
  const isList =
    /resist|immun|vuln/i.test(last) || !hasTerms(line.toLowerCase()) || /^[\d(]|ft\b/.test(line);
  return last !== "" && isList && CONTINUATION.test(line) && !isField(line);
}

function isLateField(line: string): boolean {
  const [, label = ""] = (isField(line) && FIELD.exec(line)) || [];
  return label !== "" && (line[label.length] === ":" || SURELY_A_FIELD.test(line));
}

function fieldsIn(lines: readonly string[]): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const part of lines.flatMap((line) => line.split(NEXT_FIELD))) {
    const [, label = "meta", value = part] = FIELD.exec(part) ?? [];
    fields[label] = [fields[label] ?? [], value].flat().join("; ");
  }
  return fields;
}

function scoresIn(text: string): { scores: Parts["fields"]; rest: string } {
  const [words = "", ...figures] = SCORES.map((one) => one.exec(text)).find(Boolean) ?? [];
  const written = asScores(figures.filter((_, at) => at % 2 === 0));
  const scores = ABILITIES.map((name, at) => [name, written[at]] as const);
  const saves = ABILITIES.map((name, at) => [`${name} save`, figures[2 * at + 1]] as const);
  const rest = text.replace(words, "").replace(TITLES, "");
  return { scores: Object.fromEntries([...scores, ...saves]), rest };
}

/** Where any has a sign, all six are modifiers. */
function asScores(figures: readonly string[]): readonly string[] {
  const isModifiers = figures.some((figure) => /^[+-]/.test(figure));
  return isModifiers ? figures.map((figure) => String(10 + 2 * Number(figure))) : figures;
}
