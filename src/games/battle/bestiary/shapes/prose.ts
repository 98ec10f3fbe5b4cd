// Stat blocks as running text: pasted from a page, or written in Markdown.
import type { WrittenEntry } from "../../../../engine/bestiary-format.js";
import { refuse } from "../../../../engine/refusal.js";
import { isField, META, partsOf } from "./head.js";
import { plainText } from "./markup.js";

const ARMOR = /(?:^|[,;|)] ?|\d )(?:armou?r class|ac)[:.]? ?\d|^(?:armou?r class|ac):?$/i;
/** A quick look, so that a large table is not taken apart as text. */
const MAY_HAVE_ARMOR = /\b(?:armou?r\sclass|ac)(?:<[^<>]{0,60}>|[^\w,;|\t]){0,12}\d/i;
const MEGABYTES = 3;
const MOST_ABOVE = 16;

/** Each monster's fields by their labels, and all its features as one text. */
export function blocksIn(written: string): WrittenEntry[] {
  const lines = linesIn(written);
  const armors = lines.flatMap((line, at) => (isArmorLine(line, lines[at - 1]) ? [at] : []));
  const starts = armors.map((at, nth) => nameLine(lines, at, armors[nth - 1] ?? -1));
  const blocks = starts.map((at, nth) => blockOf(lines.slice(at, starts[nth + 1])));
  return blocks.map((data, nth) => ({ line: (starts[nth] ?? 0) + 1, data }));
}

function linesIn(written: string): string[] {
  if (!MAY_HAVE_ARMOR.test(written)) return [];
  if (written.length > MEGABYTES * 2 ** 20) refuse(`passes the limit of ${MEGABYTES} MB for text`);
  return plainText(written).split(/ ?\n ?/);
}

/** A sentence about a web that "has AC 10" may be broken just there. */
function isArmorLine(line: string, before = ""): boolean {
  const isInHead = isField(line) || META.test(line) || /\bhp\b/i.test(line);
  return line.length < 200 && ARMOR.test(line) && isInHead && !/ (?:has|with|to|its)$/.test(before);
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
  return /\p{L}/u.test(line) && !isField(line) && !/\.$|^.{80}/.test(line);
}

/** What stands between the name and the first field is description. */
function blockOf([title = "", ...lines]: readonly string[]): Record<string, unknown> {
  const first = lines.findIndex((line) => isField(line) || META.test(line) || /^str\b/i.test(line));
  const { fields, body } = partsOf(lines.slice(Math.max(0, first)).join("\n"));
  const cr = /\bCR:? ?([\d/]+)/i.exec(title)?.[1];
  const name = title.replace(/^name: ?| - .*| ?\([^)]*\bCR.*|[ ,-]+CR:? ?\d.*/gi, "");
  return { name, cr, ...fields, traits: body.join("\n") };
}
