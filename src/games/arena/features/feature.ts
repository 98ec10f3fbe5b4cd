import type { CharacterSheet } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import type { Kit } from "../gear/kit.js";
import type { WeaponType } from "../gear/weapons.js";
import type { Scores } from "../stats/abilities.js";
import type { StatBonus, StatEffect } from "../stats/effects.js";

/** A rule, or something that a class gives. Its bonuses, traits and hooks are all there is to it. */
export interface ArenaFeature extends StatEffect {
  /** The level from which each class has it. Left out: everyone has it. */
  readonly levels?: Readonly<Partial<Record<ClassName, number>>>;
  /** It is in force only with such gear. */
  readonly needs?: (kit: Kit, character: CharacterSheet) => boolean;
  /** Bonuses that depend on the character, in place of fixed ones. */
  readonly grows?: (character: CharacterSheet) => readonly StatBonus[];
}

export interface Needs {
  readonly scores?: Partial<Scores>;
  readonly baseAttack?: number;
  readonly fighterLevel?: number;
  readonly rogueLevel?: number;
  readonly feats?: readonly string[];
  readonly weapon?: WeaponType;
}

export interface Feat extends StatEffect {
  readonly about: string;
  /** The name that it shares with the same feat for other weapons or schools. */
  readonly family?: string;
  /** Which classes may take it as a bonus feat follows from this. */
  readonly kind?: "martial" | "magical" | "metamagic" | "rogue ability";
  readonly needs?: Needs;
  readonly repeatable?: true;
}
