import { normalizeKey } from "../../../text/spelling.js";

/** Columns and keys that have no effect on a fight. */
const DESCRIPTIVE = new Set(
  `id index slug key no # url link image img token source sourcebook book page pg reference ref
  size type subtype category kind family race species tags descriptivetags align alignment
  cr challenge challengerating level lvl xp exp experience hd hitdice hitdie proficiencybonus
  speed walk fly swim climb burrow senses darkvision passiveperception perception skills languages
  environment environments habitat terrain biome rarity treasure loot gold gear
  description desc lore flavor flavour side form forms hitpointsroll createdat updatedat
  note notes comment comments remarks date created updated version year chapter tier rank age
  height weight cost price gp range reach weaponrange`.split(/\s+/),
);

/** As in `Speed (ft)`, `Page #` and `XP value`. */
const QUALIFIER = /(?<=.)(\(.*\)|[.#]|value|reward|each|total|number|no\.?)$/;

export function isDescriptive(title: string): boolean {
  return DESCRIPTIVE.has(normalizeKey(title).replace(QUALIFIER, ""));
}
