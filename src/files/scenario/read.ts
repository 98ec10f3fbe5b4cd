import { refuse } from "../../engine/refusal.js";
import type { Format } from "../../engine/rulebook.js";
import { readText } from "../text.js";
import { Draft } from "./draft.js";
import { SheetReader, type Warn } from "./from-csv.js";
import { fromYaml } from "./from-yaml.js";
import { Shape } from "./shape.js";
import { fromObject, type Written } from "./written.js";

const MEGABYTES = 1;

export function draftOfFile(path: string, format: Format, warn: Warn): Draft {
  const text = readText(path, MEGABYTES);
  if (text.trim() === "") refuse(`${path}: is empty.`);
  const written = isSheet(path, text)
    ? fromSheet(text, path, format, warn)
    : fromYaml(text, (line) => `${path}, line ${line}`);
  return Draft.ofWritten(written, path, format.schema);
}

export function draftOfObject(data: object, { schema }: Format): Draft {
  return Draft.ofWritten(fromObject(data, "scenario"), "scenario", schema);
}

/** A spreadsheet's "Unicode text" ends in .txt, and has tabs where YAML can have none. */
function isSheet(path: string, text: string): boolean {
  return /\.[ct]sv$/i.test(path) || (/\.txt$/i.test(path) && /^[^\s:]+\t/m.test(text));
}

function fromSheet(text: string, path: string, { sheet, schema }: Format, warn: Warn): Written {
  if (!sheet) refuse(`${path}: this game's scenarios are YAML or JSON, not CSV.`);
  return new SheetReader(path, sheet, Shape.of(schema)).read(text, warn);
}
