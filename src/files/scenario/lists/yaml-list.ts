import { refuse } from "../../../engine/refusal.js";
import type { PlaceOf, SourceEntry, SourceNode } from "../source-node.js";
import { type Anchors, fromYaml } from "../syntax/from-yaml.js";
import { isOneEntry, type ListFile, shifted } from "./list-entry.js";

const PART_LENGTH = 100_000;
const LONGEST_PART = 2 ** 21;
const FIRST_ITEM = /^((?:(?: *#.*|---| *|\w+: *)\n){0,200})( *)-\s/;

/**
 * The entries of a YAML list. The parser takes a hundred times the memory of its text, so a long
 * list is parsed in parts, cut where an entry starts.
 */
export function yamlEntries(file: ListFile): SourceNode[] {
  const anchors: Anchors = new Map();
  let linesBefore = 0;
  return partsOf(file.text).flatMap((part) => {
    const placeOf = shifted(file.placeOf, linesBefore);
    linesBefore += part.split("\n").length - 1;
    return entriesIn(partAsNode(part, placeOf, anchors), file);
  });
}

/** A list, a key that holds the list, one entry alone, or entries under their names. */
export function entriesIn(node: SourceNode, file: ListFile): SourceNode[] {
  if ("items" in node) return [...node.items];
  if ("text" in node) return node.text ? refuse(`${node.place}: is not a list.`) : [];
  if (node.entries.every(({ value }) => "entries" in value)) return node.entries.map(underItsName);
  const lists = node.entries.flatMap(({ value }) => mappingsIn(value));
  const keys = node.entries.map(({ key }) => key);
  return lists.length > 0 && !isOneEntry(keys, file) ? lists : [node];
}

function mappingsIn(node: SourceNode): SourceNode[] {
  return "items" in node ? node.items.filter((item) => "entries" in item) : [];
}

function underItsName({ key, place, value }: SourceEntry): SourceNode {
  if (!("entries" in value) || hasName(value.entries)) return value;
  return {
    place,
    entries: [{ key: "name", place, value: { place, text: key } }, ...value.entries],
  };
}

function hasName(entries: readonly SourceEntry[]): boolean {
  return entries.some(({ key }) => key.toLowerCase() === "name");
}

function partAsNode(part: string, placeOf: PlaceOf, anchors: Anchors): SourceNode {
  if (part.length <= LONGEST_PART) return fromYaml(part, placeOf, anchors);
  return refuse(`${placeOf(1)}: over 2 MB, YAML must be a list with a "- " before each entry.`);
}

function partsOf(text: string): string[] {
  const [, , indent] = (text.length > LONGEST_PART / 8 && FIRST_ITEM.exec(text)) || [];
  if (indent === undefined) return [text];
  const starts = [0];
  for (const { index } of text.matchAll(new RegExp(`^${indent}-\\s`, "gm"))) {
    if (index - (starts.at(-1) ?? 0) > PART_LENGTH) starts.push(index);
  }
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}
