import { refuse } from "../../engine/refusal.js";
import { readText } from "../text.js";
import { Draft } from "./draft.js";
import type { ReadContext } from "./context.js";
import { SheetReader } from "./from-csv.js";
import { fromYaml } from "./from-yaml.js";
import { fromObject, type SourceNode } from "./source-node.js";

const MEGABYTES = 1;

export function draftOfFile(path: string, context: ReadContext): Draft {
  const text = readText(path, MEGABYTES);
  if (text.trim() === "") refuse(`${path}: is empty.`);
  const placeOf = (line: number): string => `${path}, line ${line}`;
  const written = isSheet(path, text) ? fromSheet(text, path, context) : fromYaml(text, placeOf);
  return Draft.ofSource(written, context, path);
}

export function draftOfObject(data: object, context: ReadContext): Draft {
  return Draft.ofSource(fromObject(data, "scenario"), context);
}

/** A spreadsheet's "Unicode text" ends in .txt, and has tabs where YAML can have none. */
function isSheet(path: string, text: string): boolean {
  return /\.[ct]sv$/i.test(path) || (/\.txt$/i.test(path) && /^[^\s:]+\t/m.test(text));
}

function fromSheet(text: string, path: string, { sheet, shape, warn }: ReadContext): SourceNode {
  if (!sheet) refuse(`${path}: this game's scenarios are YAML or JSON, not CSV.`);
  return new SheetReader(path, sheet, shape).read(text, warn);
}
