import type { ClassName } from "../character/classes.js";
import type { AbilityId } from "../stats/abilities.js";
import type { SpellList } from "./spell.js";
import * as tables from "./spell-tables.js";

/** A class's own way of casting. */
export interface Tradition {
  readonly list?: SpellList;
  readonly ability: AbilityId;
  /**
   * `prayer` prepares from the whole list, and `book` from the spells learned. `talent` prepares
   * nothing, and casts any spell learned from any slot that is high enough.
   */
  readonly way: "prayer" | "book" | "talent" | "none";
  readonly slots: tables.SpellTable;
  readonly known?: tables.SpellTable;
  /** One more slot at each level from 1. */
  readonly domain?: true;
  /** Casts at half the class level. */
  readonly halfCaster?: true;
}

const NO_MAGIC: Tradition = { ability: "intelligence", way: "none", slots: [] };
const PRIESTLY = { ability: "wisdom", way: "prayer", slots: tables.PRIEST_SLOTS } as const;
const KNIGHTLY = { ...PRIESTLY, slots: tables.WARRIOR_SLOTS, halfCaster: true } as const;
const GIFTED = { ability: "charisma", way: "talent" } as const;

export const TRADITIONS: Readonly<Record<ClassName, Tradition>> = {
  barbarian: NO_MAGIC,
  bard: { ...GIFTED, list: "bard", slots: tables.BARD_SLOTS, known: tables.BARD_KNOWN },
  cleric: { ...PRIESTLY, list: "cleric", domain: true },
  druid: { ...PRIESTLY, list: "druid" },
  fighter: NO_MAGIC,
  monk: NO_MAGIC,
  paladin: { ...KNIGHTLY, list: "paladin" },
  ranger: { ...KNIGHTLY, list: "ranger" },
  rogue: NO_MAGIC,
  sorcerer: {
    ...GIFTED,
    list: "arcane",
    slots: tables.SORCERER_SLOTS,
    known: tables.SORCERER_KNOWN,
  },
  wizard: { list: "arcane", ability: "intelligence", way: "book", slots: tables.WIZARD_SLOTS },
};
