import { lookUp } from "../look-up.js";
import { BATTLE_SPELLS } from "./battle-spells.js";
import { HELPFUL_SPELLS } from "./helpful-spells.js";
import type { Spell } from "./spell.js";

export const SPELLS: readonly Spell[] = [...BATTLE_SPELLS, ...HELPFUL_SPELLS];

export const spellNamed = lookUp("spell", SPELLS);
