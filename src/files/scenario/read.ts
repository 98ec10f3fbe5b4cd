import { refuse } from "../../engine/refusal.js";
import { readText } from "../text.js";
import type { ReadContext } from "./context.js";
import { fromSheet } from "./sheet/from-sheet.js";
import { linesOf, type SourceNode } from "./source-node.js";
import { fromDocument } from "./syntax/document.js";
import { isTable } from "./tables/table.js";

const MEGABYTES = 1;

export function sourceOfFile(path: string, context: ReadContext): SourceNode {
  const text = readText(path, MEGABYTES);
  if (text.trim() === "") refuse(`${path}: is empty.`);
  if (isTable(path, text)) return fromSheet(text, path, context);
  return fromDocument(text, linesOf(path));
}
