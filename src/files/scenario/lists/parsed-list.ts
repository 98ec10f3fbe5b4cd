import { refuse } from "../../../engine/refusal.js";
import type { SourceEntry, SourceNode } from "../source-node.js";
import { fromDocument } from "../syntax/document.js";
import { entryOfNode, isOneEntry, type ListEntry, type ListFile } from "./list-entry.js";

/** The YAML parser takes over a second, and a hundred times the memory, for each megabyte. */
const MEGABYTES = 3;
const MOST_VALUES = 3_000_000;

/** The entries of a document that is parsed whole: YAML, or JSON that is no list. */
export function parsedEntries(file: ListFile): ListEntry[] {
  const { text, path, placeOf } = file;
  const limit = `passes the limit of ${MEGABYTES} MB. A JSON list or a table may be larger.`;
  if (text.length > MEGABYTES * 2 ** 20) refuse(`${path}: ${limit}`);
  return entriesIn(fromDocument(text, placeOf, MOST_VALUES), file);
}

/** A list, a key that holds the list, one entry alone, or entries under their names. */
function entriesIn(node: SourceNode, file: ListFile): ListEntry[] {
  if ("items" in node) return node.items.map((item) => entryOfNode(item));
  if ("text" in node) return node.text ? refuse(`${node.place}: is not a list.`) : [];
  if (node.entries.every(({ value }) => "entries" in value))
    return node.entries.map((one) => entryOfNode(underItsName(one)));
  const lists = node.entries.flatMap(mappingsIn);
  const keys = node.entries.map(({ key }) => key);
  return lists.length > 0 && !isOneEntry(keys, file) ? lists : [entryOfNode(node)];
}

function mappingsIn({ key, value }: SourceEntry): ListEntry[] {
  const items = "items" in value ? value.items.filter((item) => "entries" in item) : [];
  return items.map((item) => entryOfNode(item, key));
}

function underItsName({ key, place, value }: SourceEntry): SourceNode {
  if (!("entries" in value) || value.entries.some((one) => /^name$/i.test(one.key))) return value;
  return {
    place,
    entries: [{ key: "name", place, value: { place, text: key } }, ...value.entries],
  };
}
