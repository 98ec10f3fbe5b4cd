import type { CellReading } from "../../../engine/bestiary-format.js";
import { NONMAGICAL, typesIn } from "./stat-block/defences.js";

const DEFENCES = ["resist", "immune", "vulnerable"];
/** Cells that show that a table uses one of our keys with a different meaning. */
const FOREIGN: Readonly<Record<string, RegExp>> = {
  actions: /./,
  attacks: /\p{L}/u,
  hit: /^[+-]?(1?\d|20)$/,
};
const IN_BRACKETS = /^[[{]/;

export function readCell(key: string, text: string): CellReading {
  if (IN_BRACKETS.test(text)) return { text };
  if (key === "immune" && NONMAGICAL.test(text)) return { ...defencesIn(text), isPartial: true };
  if (DEFENCES.includes(key)) return defencesIn(text);
  return FOREIGN[key]?.test(text) ? { text: "", isPartial: true } : { text };
}

/** Such as "cold; piercing and slashing from nonmagical attacks". */
function defencesIn(text: string): CellReading {
  if (/^(no|none)$/i.test(text)) return { text: "" };
  const groups = text
    .split(";")
    .filter((group) => group.trim() !== "")
    .map(typesIn);
  return { text: groups.flat().join(", "), isPartial: groups.some(({ length }) => length === 0) };
}
