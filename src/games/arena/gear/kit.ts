import type { StatEffect } from "../stats/effects.js";
import type { Handler } from "../stats/hook.js";
import type { Bulk } from "./armour-table.js";
import type { WeaponType } from "./weapons.js";

/** A weapon as one smith made it. */
export interface Arm {
  readonly weapon: WeaponType;
  readonly masterwork: boolean;
  readonly enhancement: number;
  /** Its magical properties, which change only its own strikes. */
  readonly hooks?: readonly Handler[];
}

export interface Protection {
  readonly kind: string;
  readonly bulk: Bulk;
  readonly bonus: number;
  readonly maxDexterity: number;
  readonly checkPenalty: number;
  /** In percent. */
  readonly spellFailure: number;
  /** What it strikes as: a shield's face, or spikes. */
  readonly strikesAs?: WeaponType;
}

/** Equipped gear, as the rules of a fight see it. */
export interface Kit {
  readonly effects: readonly StatEffect[];
  readonly weapon?: Arm;
  readonly offHand?: Arm;
  readonly armour?: Protection;
  readonly shield?: Protection;
  readonly pieces: readonly Protection[];
  /** In light armour or none. */
  readonly isLight: boolean;
}

export const NO_KIT: Kit = { effects: [], pieces: [], isLight: true };

export function isInMetal({ armour }: Kit): boolean {
  return armour !== undefined && !/padded|leather|hide/.test(armour.kind);
}

export function isBare({ pieces }: Kit): boolean {
  return pieces.length === 0;
}
