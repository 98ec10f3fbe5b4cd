import { copperIn } from "../gear/money.js";
import type { Spell } from "../magic/spell.js";
import { SPELLS } from "../magic/spells.js";
import type { Item, StoredMagic } from "./item.js";

const TOP_WAND_LEVEL = 4;
const WAND_CHARGES = 50;

/** The spell level that prices a scroll or wand: from the first of these lists that has it. */
export function tradeLevel({ levels }: Spell): number {
  return levels.arcane ?? levels.cleric ?? levels.druid ?? levels.ranger ?? 0;
}

function stored(spell: Spell): StoredMagic {
  const level = tradeLevel(spell);
  const difficulty = 10 + level + Math.floor(level / 2);
  return { spell, effect: spell.effect, casterLevel: Math.max(1, 2 * level - 1), difficulty };
}

function holding(spell: Spell, place: "scroll" | "wand", rate: number, charges: number): Item {
  const name = `${place} of ${spell.name}`;
  const magic = stored(spell);
  const price = copperIn(rate * (tradeLevel(spell) || 0.5) * magic.casterLevel);
  const about = `caster level ${magic.casterLevel}: ${spell.about}`;
  return { name, family: name, shelf: `${place}s`, price, place, about, magic, charges };
}

const BY_LEVEL = SPELLS.toSorted((one, other) => tradeLevel(one) - tradeLevel(other));
const WAND_SPELLS = BY_LEVEL.filter((spell) => tradeLevel(spell) <= TOP_WAND_LEVEL);

export const SCROLLS = BY_LEVEL.map((spell) => holding(spell, "scroll", 25, 1));
export const WANDS = WAND_SPELLS.map((spell) => holding(spell, "wand", 750, WAND_CHARGES));
