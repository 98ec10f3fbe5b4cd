import type { CellReading } from "../../../engine/bestiary-format.js";
import { normalizeKey } from "../../../text/spelling.js";
import { NONMAGICAL, typesIn } from "./stat-block/defences.js";

/** Titles of columns that say nothing about a fight of ours. */
const DESCRIPTIVE = new Set(
  `id index slug key no # url link image img token source sourcebook book page pg reference ref
  size type subtype category kind family race species tags descriptivetags align alignment
  cr challenge challengerating level lvl xp exp experience hd hitdice hitdie proficiencybonus
  speed walk fly swim climb burrow senses darkvision passiveperception perception skills languages
  environment environments habitat terrain biome rarity treasure loot gold gear
  description desc lore flavor flavour side`.split(/\s+/),
);

const DEFENCES = ["resist", "immune", "vulnerable"];
/** What a table may have under one of our keys, and mean something else by. */
const FOREIGN: Readonly<Record<string, RegExp>> = {
  actions: /./,
  attacks: /^(?!\d+( attacks?)?$).*\p{L}/iu,
  hit: /^[+-]?(1?\d|20)$/,
};
const IN_BRACKETS = /^[[{]/;

export function isDescriptive(title: string): boolean {
  return DESCRIPTIVE.has(normalizeKey(title).replace(/\.$/, ""));
}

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
