import { refuse } from "../../../engine/refusal.js";
import { quoted } from "../../../text/spelling.js";
import type { ReadContext } from "../context.js";
import { tidied } from "../scalars.js";
import type { SourceNode } from "../source-node.js";
import { type SourceTable, tableIn } from "../tables/table.js";
import { Sheet } from "./sheet.js";
import { SheetHeader } from "./sheet-header.js";
import { SheetRules } from "./sheet-rules.js";
import { unfitColumns } from "./unfit-columns.js";

/** Reads a scenario from a CSV or Markdown table, and warns of each column that it ignores. */
export function fromSheet(text: string, path: string, context: ReadContext): SourceNode {
  const sheet = sheetIn(text, path, context);
  const unfit = unfitColumns(sheet, context, path);
  for (const [{ title }, cause] of unfit) {
    context.warn(`${cause} So the whole column ${quoted(title)} is ignored.`);
  }
  return sheet.without([...unfit.keys()]).node(context.warn);
}

function sheetIn(text: string, path: string, context: ReadContext): Sheet {
  const rules = rulesOf(context, path);
  const table = tableOf(text, path, rules);
  const header = new SheetHeader(table, rules);
  const sheet = new Sheet(table, rules, header.columns());
  header.warnings().forEach((warning) => context.warn(warning));
  return sheet;
}

function tableOf(text: string, path: string, rules: SheetRules): SourceTable {
  const table = tableIn(text, path, (title) => rules.keyOfTitle(tidied(title)) !== undefined);
  if (!table) refuse(`${path}: has no header row, such as side,name,health,damage.`);
  return table.rows.length > 0 ? table : refuse(`${path}: has no rows under its header.`);
}

function rulesOf({ sheet, shape }: ReadContext, path: string): SheetRules {
  if (!sheet) refuse(`${path}: this game's scenarios are YAML or JSON, not a table.`);
  return new SheetRules(sheet, shape);
}
