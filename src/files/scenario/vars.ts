import { refusalOf, refuse } from "../../engine/refusal.js";
import { parseExpression } from "../../text/expression.js";
import { normalizeKey } from "../../text/spelling.js";
import type { SourceEntry, SourceNode } from "./source-node.js";

export const VARS = "vars";
export type Vars = ReadonlyMap<string, string>;

const BLANK = /\$(?:(\w+)|\{(\w+)\})/g;
const ARITHMETIC = /^(?:[-+*/().,\d\s]|min|max)*$/;
const BRACKETS = /(?<![a-z])(?:min|max)?\([-+*/.,\d\s]+\)/g;
const PRODUCT = /(?<=^|[-+(] ?)\d+(?:\.\d+)?(?: ?[*/] ?\d+(?:\.\d+)?)+(?![\d.dw])/g;
const LONGEST = 2000;

/**
 * Fills in each `$name` of the file's `vars`, which `given` go over, and does the arithmetic around
 * it. With a `level`, a mapping whose keys are all numbers is a table by level.
 */
export function withVars(root: SourceNode, given: Vars = new Map()): SourceNode {
  if (!("entries" in root)) return root;
  const own = root.entries.find(({ key }) => normalizeKey(key) === VARS);
  const vars = varsOf(own?.value, given);
  if (vars.size === 0) return root;
  const others = root.entries.filter((entry) => entry !== own);
  const entries = others.flatMap((entry) => entryWith(entry, vars));
  return { ...root, entries: [asEntry(vars, own?.place ?? root.place), ...entries] };
}

/** Each may use those before it. */
function varsOf(written: SourceNode | undefined, given: Vars): Vars {
  const vars = new Map(given);
  for (const { key, value } of written && "entries" in written ? written.entries : []) {
    const node = filled(value, vars);
    if (node && !("text" in node)) refuse(`${node.place}: a var is a number or a text.`);
    if (node && !vars.has(key)) vars.set(key, node.text ?? "");
  }
  return vars;
}

function asEntry(vars: Vars, place: string): SourceEntry {
  const entries = [...vars].map(([key, text]) => ({ key, place, value: { place, text } }));
  return { key: VARS, place, value: { place, entries } };
}

function filled(node: SourceNode, vars: Vars): SourceNode | undefined {
  if ("text" in node)
    return node.text?.includes("$") ? { ...node, text: textWith(node.text, vars) } : node;
  if ("items" in node)
    return { ...node, items: node.items.flatMap((item) => filled(item, vars) ?? []) };
  if (vars.has("level") && isTable(node.entries)) return rowFor(node.entries, vars);
  return { ...node, entries: node.entries.flatMap((entry) => entryWith(entry, vars)) };
}

function entryWith(entry: SourceEntry, vars: Vars): SourceEntry[] {
  const value = filled(entry.value, vars);
  return value ? [{ ...entry, value }] : [];
}

function isTable(entries: readonly SourceEntry[]): boolean {
  return entries.length > 0 && entries.every(({ key }) => /^\d+$/.test(key));
}

/** The row of the highest level that has been reached. With none, or an empty one, it is left out. */
function rowFor(rows: readonly SourceEntry[], vars: Vars): SourceNode | undefined {
  const reached = rows.filter(({ key }) => Number(key) <= Number(vars.get("level")));
  const row = reached.sort((a, b) => Number(b.key) - Number(a.key))[0]?.value;
  return row && !("text" in row && !row.text) ? filled(row, vars) : undefined;
}

function textWith(text: string, vars: Vars): string {
  const plain = text.replace(
    BLANK,
    (blank, bare?: string, braced?: string) => vars.get(bare ?? braced ?? "") ?? blank,
  );
  if (plain === text || plain.length > LONGEST)
    return plain.slice(0, Math.max(text.length, LONGEST));
  return ARITHMETIC.test(plain) ? worked(plain) : simplified(plain);
}

/** In `(2 + 3)d6 + 2 * 4 fire`, the brackets and the product. */
function simplified(text: string): string {
  const simpler = text.replace(BRACKETS, worked);
  return simpler === text ? text.replace(PRODUCT, worked) : simplified(simpler);
}

/** What a division leaves over is rounded down. Text that is no sum stays as it is. */
function worked(sum: string): string {
  let value = NaN;
  refusalOf(() => (value = parseExpression(sum, () => () => NaN)(undefined)));
  if (Number.isNaN(value)) return sum;
  return String(sum.includes("/") ? Math.floor(value + 1e-9) : Number(value.toFixed(9)));
}
