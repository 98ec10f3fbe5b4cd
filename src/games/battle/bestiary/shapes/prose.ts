// Stat blocks as running text: pasted from a page, or written in Markdown.
import type { WrittenEntry } from "../../../../engine/bestiary-format.js";
import { ABILITIES, SIZES } from "../../language/words.js";
import { labelsOf } from "./labels.js";
import { plainText } from "./markup.js";
import { startIn, sectionOf } from "./paragraphs.js";

const FIELDS = "armor health initiative saves resist immune vulnerable senses cr idle".split(" ");
const LABEL = `(?:${labelsOf(...FIELDS)})\\b`;
const LABELLED = new RegExp(`^${LABEL}`, "i");
/** Within a line, only a label that a number follows starts another field. */
const FIELD_START = new RegExp(
  `\\n(?=${LABEL})|[,;|]? (?=(?:${labelsOf("armor", "health", "initiative", "cr")}|speed):? [+-]?\\d)(?<!natural |\\([^)]{0,40})`,
  "i",
);
const FIELD = new RegExp(`^(${LABEL})[:.]? ?(.*)$`, "is");
const ARMOR = /(?:^|[,;|)] ?|\d )(?:armou?r class|ac)[:.]? ?(?:\d|$)/i;
const META = new RegExp(`^(?:${SIZES.join("|")})(?: or \\w+)?,? (?!.*\\.$)`, "i");
const MOST_ABOVE = 16;

const SHORT = ABILITIES.map((ability) => `${ability.slice(0, 3)}(?:${ability.slice(3)})?`);
const GAP = String.raw`[\s:,;|]+`;
const SCORE = String.raw`(\d+)(?: ?\s?\([+-]? ?\d+\))?`;
const WITH_SAVE = String.raw`${SCORE}(?:\s+[+-]\d+(?:\s+([+-]\d+))?)?`;
const IN_A_ROW = new RegExp(`${SHORT.join(GAP)}${GAP}${SHORT.map(() => SCORE).join(GAP)}`, "i");
const TITLES = /\bmod\s+save\b/gi;
const IN_TURN = SHORT.map((name) => new RegExp(`\\b${name}${GAP}${WITH_SAVE}`, "i"));

/** Each monster's fields by their labels, and all its features as one text. */
export function blocksIn(written: string): WrittenEntry[] {
  const lines = plainText(written).split(/ ?\n ?/);
  const armors = lines.flatMap((line, at) => (isArmorLine(line) ? [at] : []));
  const starts = armors.map((at, nth) => nameLine(lines, at, armors[nth - 1] ?? -1));
  const blocks = starts.map((at, nth) => blockOf(lines.slice(at, starts[nth + 1])));
  return blocks.map((data, nth) => ({ line: (starts[nth] ?? 0) + 1, data }));
}

function isArmorLine(line: string): boolean {
  return (
    line.length < 200 &&
    ARMOR.test(line) &&
    (LABELLED.test(line) || META.test(line) || /\bhp\b/i.test(line))
  );
}

/** Above the line of size and type, or else the nearest that is no field and no sentence. */
function nameLine(lines: readonly string[], armor: number, floor: number): number {
  const length = Math.min(MOST_ABOVE, armor - floor - 1);
  const above = Array.from({ length }, (_, up) => armor - up - 1);
  const meta = above.find((at) => META.test(lines[at] ?? "")) ?? armor;
  const names = above.filter((at) => mayBeName(lines[at]));
  return names.find((at) => at < meta) ?? names[0] ?? armor;
}

function mayBeName(line = ""): boolean {
  return /\p{L}/u.test(line) && !LABELLED.test(line) && !/\.$|^.{80}/.test(line);
}

function blockOf([name = "", ...lines]: readonly string[]): Record<string, unknown> {
  const first = lines.findIndex(isArmorLine);
  const end = lines.findIndex((line, at) => at > first && isPastHead(line));
  const [head, body] = end < 0 ? [lines, []] : [lines.slice(0, end), lines.slice(end)];
  const late = body.filter((line) => /^(?:challenge|cr):? \d/i.test(line));
  const traits = body.filter((line) => !late.includes(line)).join("\n");
  return { ...titleOf(name), ...headOf([...head, ...late].join("\n")), traits };
}

function titleOf(line: string): Record<string, unknown> {
  const cr = /\bCR:? ?([\d/]+)/i.exec(line)?.[1];
  return { name: line.replace(/^name: ?|[ ,(-]+CR:? ?\d.*/gi, ""), ...(cr && { cr }) };
}

function isPastHead(line: string): boolean {
  const start = startIn(line);
  if (sectionOf(line)) return true;
  const isField = LABELLED.test(line) && !/^\S+( \p{Lu}\S+)+\. \S/u.test(line);
  return (
    start !== undefined && !isField && !new RegExp(`^(?:${SHORT.join("|")})\\b`, "i").test(line)
  );
}

/** What has no label is kept as `meta`, so that nothing is dropped unseen. */
function headOf(head: string): Record<string, unknown> {
  const { scores, rest } = scoresIn(head);
  const fields: Record<string, string> = {};
  for (const part of rest.split(FIELD_START)) {
    const [, label = "meta", value = part] = FIELD.exec(part.trim()) ?? [];
    fields[label] = [fields[label] ?? [], value.replace(/\s+/g, " ").trim()].flat().join("; ");
  }
  return { ...fields, ...scores };
}

function scoresIn(head: string): { scores: Record<string, unknown>; rest: string } {
  const row = IN_A_ROW.exec(head);
  const found = IN_TURN.map((one, at) => (row ? [row[0], row[at + 1]] : (one.exec(head) ?? [])));
  const scores = ABILITIES.map((name, at) => [name, found[at]?.[1]] as const);
  const saves = ABILITIES.map((name, at) => [`${name} save`, found[at]?.[2]] as const);
  const rest = found.reduce((text, [words = ""]) => text.replace(words, ""), head);
  return { scores: Object.fromEntries([...scores, ...saves]), rest: rest.replace(TITLES, "") };
}
