import type { Effect } from "../character/effects.js";
import type { ActionType } from "../combat/action.js";
import type { Spell } from "../magic/spell.js";
import type { Metamagic, Working } from "../magic/working.js";
import type { Bulk } from "./armour-table.js";
import type { Place } from "./slots.js";
import type { Weapon } from "./weapons.js";

export type Shelf =
  | `${"simple" | "martial" | "exotic"} weapons`
  | "armour and shields"
  | "potions and oils"
  | "scrolls"
  | "wands"
  | "rods"
  | "rings"
  | "worn items";

/** Something for sale. What it can do is in its parts, of which it may have several. */
export interface Item {
  /** Also what saves, scenarios and recordings call it. */
  readonly name: string;
  readonly shelf: Shelf;
  /** The name that it shares with its better and lesser versions. */
  readonly family: string;
  /** In copper pieces. */
  readonly price: number;
  readonly place: Place;
  readonly about: string;
  /** In force for as long as it is equipped. */
  readonly effect?: Effect;
  readonly arm?: Arm;
  readonly protection?: Protection;
  readonly magic?: StoredMagic;
  readonly metamagic?: { readonly kind: Metamagic; readonly topLevel: number };
  /** Uses that never come back. The item is gone with the last of them. */
  readonly charges?: number;
  /** Uses that come back for every bout. */
  readonly usesPerBout?: number;
}

/** A weapon as one smith made it. */
export interface Arm {
  readonly weapon: Weapon;
  readonly masterwork: boolean;
  readonly enhancement: number;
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
  readonly strikesAs?: Weapon;
}

export interface StoredMagic {
  readonly working: Working;
  readonly casterLevel: number;
  readonly difficulty?: number;
  readonly takes?: ActionType;
  /** The spell that a scroll or wand holds, which not everyone can release. */
  readonly spell?: Spell;
}
