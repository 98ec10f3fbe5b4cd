// Bestiaries that are notes or pasted text, rather than data.
import type { BestiaryFormat } from "../../engine/bestiary-format.js";
import { entryOfNode, type ListEntry } from "../scenario/lists/list-entry.js";
import { linesOf } from "../scenario/source-node.js";
import { fromObject } from "../scenario/syntax/from-object.js";
import { fromYaml } from "../scenario/syntax/from-yaml.js";
import { placed } from "./fighter-reader.js";

const DATA_FILE = /\.(?:ya?ml|jsonc?|[ct]sv)$/i;
const IS_DATA = /^\s*(?:\[\s*\{|\{\s*")|^[ \t]*-[ \t]+(?:\{ ?)?name:|^[ \t]*damage:/m;
const FENCED = /^(?:```|~~~) ?statblock[^\n]*\n(.*?)^(?:```|~~~)/gms;

/** Empty for a file that holds no stat block in either form. */
export function proseEntries(path: string, text: string, format: BestiaryFormat): ListEntry[] {
  if (DATA_FILE.test(path)) return [];
  const fenced = fencedEntries(path, text);
  if (fenced.length > 0 || IS_DATA.test(text)) return fenced;
  return placed(path, () => format.entriesIn(text)).map(({ line, data }) => {
    const place = linesOf(path)(line);
    return { place, data, source: () => fromObject(data, place) };
  });
}

/** A note keeps each monster as YAML in a `statblock` fence. */
function fencedEntries(path: string, text: string): ListEntry[] {
  let [line, at] = [1, 0];
  return [...text.matchAll(FENCED)].map(({ index, 1: yaml = "" }) => {
    const first = line + text.slice(at, index).split("\n").length - 1;
    [line, at] = [first, index];
    return entryOfNode(fromYaml(yaml, (own) => linesOf(path)(first + own)));
  });
}
