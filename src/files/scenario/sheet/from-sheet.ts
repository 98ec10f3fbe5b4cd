import { refuse } from "../../../engine/refusal.js";
import type { ReadContext } from "../context.js";
import { tidied } from "../scalars.js";
import type { SourceNode } from "../source-node.js";
import { ColumnChoices } from "../tables/column-choices.js";
import { type SourceTable, tableIn } from "../tables/table.js";
import { Sheet } from "./sheet.js";
import { SheetHeader } from "./sheet-header.js";
import { SheetRules } from "./sheet-rules.js";

/** Reads a scenario from a CSV or Markdown table. */
export function fromSheet(text: string, path: string, context: ReadContext): SourceNode {
  if (!context.sheet) refuse(`${path}: this game's scenarios are YAML or JSON, not a table.`);
  const rules = new SheetRules(context.sheet, context.shape);
  const choices = new ColumnChoices(context.columns);
  choices.checkKeys((key) => rules.keyOfTitle(key), rules.keys(), path);
  const table = tableOf(text, path, (title) => rules.keyOfTitle(choices.meaningOf(tidied(title))));
  choices.checkTitles(table.header.cells, path);
  return new Sheet(table, rules, new SheetHeader(table, rules, choices).columns()).node();
}

function tableOf(text: string, path: string, keyOf: (title: string) => unknown): SourceTable {
  const table = tableIn(text, path, (title) => keyOf(title) !== undefined);
  if (!table) refuse(`${path}: has no header row, such as side,name,health,damage.`);
  return table.rows.length > 0 ? table : refuse(`${path}: has no rows under its header.`);
}
