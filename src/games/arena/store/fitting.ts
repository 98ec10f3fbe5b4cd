import {
  type Gear,
  MAIN_HAND,
  namesIn,
  OFF_HAND,
  placeOf,
  type Slot,
  SLOTS,
} from "../gear/slots.js";
import { needsBothHands } from "../gear/weapons.js";
import { itemNamed } from "./catalogue.js";
import type { Item } from "./item.js";

export function fits(item: Item, slot: Slot): boolean {
  return item.place === placeOf(slot) || (slot === OFF_HAND && suitsOffHand(item));
}

function suitsOffHand({ arm }: Item): boolean {
  const grip = arm?.weapon.grip;
  return grip === "light" || grip === "one-handed";
}

/** The other hand's slot, if what it holds cannot stay beside this item. */
export function clashOf(gear: Gear, slot: Slot, item: Item): Slot | undefined {
  if (slot === MAIN_HAND) return gear[OFF_HAND] && takesBothHands(item) ? OFF_HAND : undefined;
  const main = gear[MAIN_HAND];
  return slot === OFF_HAND && main && takesBothHands(itemNamed(main.name)) ? MAIN_HAND : undefined;
}

function takesBothHands({ arm }: Item): boolean {
  return arm !== undefined && needsBothHands(arm.weapon);
}

/** The first empty slot that takes the item with nothing put away. */
function freeSlotFor(gear: Gear, item: Item): Slot | undefined {
  return SLOTS.find((slot) => !gear[slot] && fits(item, slot) && !clashOf(gear, slot, item));
}

/** The places in the list of the items that find no slot. */
export function leftOver(names: readonly string[]): number[] {
  const placed = (count: number): number => namesIn(gearFrom(names.slice(0, count))).length;
  return [...names.keys()].filter((place) => placed(place + 1) === placed(place));
}

/** Each item in its first free slot. One that has none is left out. */
export function gearFrom(names: readonly string[]): Gear {
  return names.reduce<Gear>((gear, name) => {
    const slot = freeSlotFor(gear, itemNamed(name));
    return slot ? { ...gear, [slot]: { name } } : gear;
  }, {});
}
