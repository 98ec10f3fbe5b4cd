import { keysIn } from "../collections/record-of.js";

const PLACES = {
  armour: "armour",
  "weapon 1": "hand",
  "weapon 2 or shield": "shield arm",
  "potion 1": "potion",
  "potion 2": "potion",
  "potion 3": "potion",
  "potion 4": "potion",
  "potion 5": "potion",
  "scroll 1": "scroll",
  "scroll 2": "scroll",
  "scroll 3": "scroll",
  "scroll 4": "scroll",
  "scroll 5": "scroll",
  "wand 1": "wand",
  "wand 2": "wand",
  "rod 1": "rod",
  "rod 2": "rod",
  "ring 1": "ring",
  "ring 2": "ring",
  head: "head",
  neck: "neck",
  shoulders: "shoulders",
  arms: "arms",
  hands: "hands",
  waist: "waist",
  feet: "feet",
  pocket: "pocket",
} as const;

export type Slot = keyof typeof PLACES;
/** The kind of slot that an item is made for. */
export type SlotKind = (typeof PLACES)[Slot];

export const SLOTS = keysIn(PLACES);
export const MAIN_HAND = "weapon 1";
export const OFF_HAND = "weapon 2 or shield";

export interface Possession {
  readonly name: string;
  /** How many of its charges are gone. Left out: none. */
  readonly spent?: number;
}

export type Gear = Readonly<Partial<Record<Slot, Possession>>>;

export function placeOf(slot: Slot): SlotKind {
  return PLACES[slot];
}

/** In the order of the slots, however the gear was put together. */
export function filledSlots(gear: Gear): [Slot, Possession][] {
  const filled: [Slot, Possession][] = [];
  for (const slot of SLOTS) {
    const held = gear[slot];
    if (held) filled.push([slot, held]);
  }
  return filled;
}

export function namesIn(gear: Gear): string[] {
  return filledSlots(gear).map(([, { name }]) => name);
}

export function emptied(gear: Gear, slot: Slot): Gear {
  return Object.fromEntries(filledSlots(gear).filter(([filled]) => filled !== slot));
}
