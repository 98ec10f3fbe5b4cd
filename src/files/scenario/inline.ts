import { fromYaml } from "./syntax/from-yaml.js";
import type { Shape } from "./shape.js";
import type { SourceEntry, SourceNode } from "./source-node.js";

const NAMED_NUMBER = /^(\p{L}[\p{L} ]*?):? ?([-+−–]? ?\d+)$/u;
/** Where a formula may stand too, `Dex +4` is a named number, and `level + 2` a sum. */
const LISTED = /^[^(]*[,;:]|^\p{L}+ [-+−–]?\d+$/u;

/** In a cell or an option, a list or a mapping may be given whole, in YAML's brackets. */
export function bracketed(text: string, shape: Shape, place: string): SourceNode | undefined {
  const isCompound = shape.allows("array") || shape.allows("object");
  return isCompound && /^\s*[[{]/.test(text) ? fromYaml(text, () => place) : undefined;
}

/** `fire, cold` where a list is wanted, or `Dex +4, Con +2` where a mapping of numbers is. */
export function unbracketed(text: string, shape: Shape, place: string): SourceNode | undefined {
  if (shape.allows("string") && !(shape.isAmount() && LISTED.test(text))) return undefined;
  const parts = text.split(/ ?[,;] ?/).filter(Boolean);
  if (isListOfScalars(shape)) return { place, items: parts.map((part) => ({ place, text: part })) };
  const entries = shape.allows("object") ? parts.flatMap((part) => entryIn(part, place)) : [];
  const fields = entries.map(({ key }) => shape.field(shape.keyFor(key) ?? ""));
  const fits = fields.length === parts.length && fields.every((field) => field.allowsNumber());
  return entries.length > 0 && fits ? { place, entries } : undefined;
}

function isListOfScalars(shape: Shape): boolean {
  const item = shape.item();
  const isScalar = item.allows("string") || item.allowsNumber() || !item.allows("object");
  return shape.allows("array") && !shape.allowsNumber() && isScalar;
}

function entryIn(part: string, place: string): SourceEntry[] {
  const [, key, text] = NAMED_NUMBER.exec(part.slice(0, 100)) ?? [];
  return key && text ? [{ key: key.toLowerCase(), place, value: { place, text } }] : [];
}
