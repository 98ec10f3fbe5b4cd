import type { CellReading } from "../../../engine/bestiary-format.js";
import type { SheetLayout } from "../../../engine/format.js";
import { normalizeKey } from "../../../text/spelling.js";
import { NONMAGICAL, typesIn } from "./stat-block/defences.js";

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
  if (key === "immune" && NONMAGICAL.test(text)) return { ...defencesIn(text), isPartial: true };
  if (DEFENCES.includes(key)) return defencesIn(text);
  const isMisfit = normalizeKey(title) === key && MISFITS[key]?.pattern.test(text);
  return isMisfit ? { text: "", isPartial: !/^(no|none|false|0)$/i.test(text) } : { text };
}

/** Such as "cold; piercing and slashing from nonmagical attacks". */
function defencesIn(text: string): CellReading {
  if (/^(no|none)$/i.test(text)) return { text: "" };
  const groups = text
    .replace(/ ?\/ ?/g, ", ")
    .split(";")
    .filter((group) => group.trim() !== "")
    .map(typesIn);
  return { text: groups.flat().join(", "), isPartial: groups.some(({ length }) => length === 0) };
}
