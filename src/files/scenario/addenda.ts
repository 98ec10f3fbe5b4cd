import { refuse } from "../../engine/refusal.js";
import { quoted } from "../../text/spelling.js";
import { isNoneMark, rewritten, tidied, withRewrites } from "./scalars.js";
import type { Addendum, Shape } from "./shape.js";
import type { SourceEntry } from "./source-node.js";

type Entries = readonly SourceEntry[];
type Extra = Addendum & { readonly entry: SourceEntry };

/** Joins each entry such as `Damage Bonus` to the entry that it adds to. */
export function withAddenda(entries: Entries, shape: Shape): Entries {
  return entries.reduce((all, entry) => {
    const addendum = shape.keyFor(entry.key) ? undefined : shape.addendumFor(entry.key);
    const others = addendum ? all.filter((other) => other !== entry) : all;
    const isIdle = !addendum || /^(\+?0|none|)$/i.test(textOf(entry)) || isNoneMark(textOf(entry));
    return isIdle ? others : joined(others, { ...addendum, entry }, shape);
  }, entries);
}

function joined(all: Entries, { key, rewrites, entry }: Extra, shape: Shape): Entries {
  const { place } = entry;
  const base = all.find((one) => shape.keyFor(one.key) === key);
  const both = `${baseText(base, entry, shape.field(key))}|${textOf(entry)}`;
  const value = { place, text: withRewrites(both, rewrites) };
  return [...all.filter((one) => one !== base), { key, place, value }];
}

/** A list can start from nothing, but dice cannot. */
function baseText(
  base: SourceEntry | undefined,
  { key, place }: SourceEntry,
  field: Shape,
): string {
  const text = base && !isNoneMark(textOf(base)) ? rewritten(textOf(base), field) : "";
  return text || field.allows("array")
    ? text
    : refuse(`${place}: ${quoted(key)} has nothing to add to.`);
}

function textOf({ value }: Pick<SourceEntry, "value">): string {
  if ("items" in value) return value.items.map((item) => textOf({ value: item })).join(", ");
  return "text" in value ? tidied(value.text ?? "") : refuse(`${value.place}: must be text.`);
}
