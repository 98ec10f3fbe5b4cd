import { lookUp } from "../collections/look-up.js";
import { BATTLE_SPELLS } from "./battle-spells.js";
import { HELPFUL_SPELLS } from "./helpful-spells.js";
import type { Spell, SpellList } from "./spell.js";

export const SPELLS: readonly Spell[] = [...BATTLE_SPELLS, ...HELPFUL_SPELLS];

export const spellNamed = lookUp("spell", SPELLS);

const LISTS: Partial<Record<SpellList, readonly Spell[]>> = {};

/** Lowest first. */
export function spellsOn(list: SpellList): readonly Spell[] {
  const levelOf = ({ levels }: Spell): number => levels[list] ?? NaN;
  const byLevel = (one: Spell, other: Spell): number => levelOf(one) - levelOf(other);
  return (LISTS[list] ??= SPELLS.filter(({ levels }) => list in levels).sort(byLevel));
}
