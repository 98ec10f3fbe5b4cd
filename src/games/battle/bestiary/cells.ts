import type { CellReading } from "../../../engine/bestiary-format.js";
import type { SheetLayout } from "../../../engine/format.js";
import { normalizeKey } from "../../../text/spelling.js";
import { readDefences } from "./sentences/defences.js";

const DEFENCES = ["resist", "immune", "vulnerable"];
/** Cells that show that a table uses one of our keys, as a title, with a different meaning. */
export const MISFITS: NonNullable<SheetLayout["misfits"]> = {
  actions: { pattern: /^[^[{]/, cause: "is no list of actions in brackets" },
  spellcasting: { pattern: /^[^[{]/, cause: "is no spellcasting in braces" },
  traits: { pattern: /^[^[{]*[.:]/, cause: "is no list of traits" },
  shield: { pattern: /^\p{L}/u, cause: "is no amount of damage to absorb" },
  attacks: { pattern: /^[^[{]*\p{L}/u, cause: "is no number of attacks" },
  hit: {
    pattern: /^[+-]?(1?\d|20)$/,
    cause: "could be a bonus to hit, or a chance that lacks its %",
  },
};

export function readCell(key: string, text: string, title: string): CellReading {
  if (/^[[{]/.test(text)) return { text };
  if (DEFENCES.includes(key)) return defenceCell(text);
  const isMisfit = normalizeKey(title) === key && MISFITS[key]?.pattern.test(text);
  return isMisfit ? { text: "", isPartial: !/^(no|none|false|0)$/i.test(text) } : { text };
}

/** A table may have types of its own, so any single word is one. */
function defenceCell(text: string): CellReading {
  const { types, unknown } = readDefences(text.toLowerCase());
  const others = unknown.split(", ").filter(Boolean);
  const own = others.filter((word) => /^\p{L}+$/u.test(word));
  return { text: [...types, ...own].join(", "), isPartial: own.length < others.length };
}
