import type { ActionType } from "../combat/action.js";
import type { Metamagic } from "../combat/events.js";
import type { SpellEffect } from "../combat/spell-effect.js";
import type { Arm, Protection } from "../gear/kit.js";
import type { SlotKind } from "../gear/slots.js";
import type { Spell } from "../magic/spell.js";
import type { StatEffect } from "../stats/effects.js";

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
  readonly place: SlotKind;
  readonly about: string;
  /** In force for as long as it is equipped. */
  readonly effect?: StatEffect;
  readonly arm?: Arm;
  readonly protection?: Protection;
  readonly forging?: Forging;
  readonly magic?: StoredMagic;
  readonly metamagic?: { readonly kind: Metamagic; readonly topLevel: number };
  /** Uses that never come back. The item is gone with the last of them. */
  readonly charges?: number;
  /** Uses that come back for every bout. */
  readonly usesPerBout?: number;
}

/** What an enchanter needs to know of a smith's work. */
export interface Forging {
  /** The name of the same thing with no grade and no properties. */
  readonly pattern: string;
  readonly masterwork: boolean;
  readonly enhancement: number;
  readonly properties: readonly string[];
  /** In gold. Magic costs this times the square of the whole bonus. */
  readonly rate: number;
}

export interface StoredMagic {
  readonly effect: SpellEffect;
  readonly casterLevel: number;
  readonly difficulty?: number;
  readonly takes?: ActionType;
  /** The spell that a scroll or wand holds, which not everyone can release. */
  readonly spell?: Spell;
}
