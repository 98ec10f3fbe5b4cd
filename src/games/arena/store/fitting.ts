import {
  type Gear,
  MAIN_HAND,
  namesIn,
  OFF_HAND,
  placeOf,
  type Slot,
  type SlotKind,
  SLOTS,
} from "../gear/slots.js";
import { needsBothHands } from "../gear/weapons.js";
import { itemNamed } from "./catalogue.js";
import type { Item } from "./item.js";

export function fits(item: Item, slot: Slot): boolean {
  const grip = item.arm?.weapon.grip;
  const suitsOffHand = grip === "light" || grip === "one-handed";
  return item.place === placeOf(slot) || (slot === OFF_HAND && suitsOffHand);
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

/** The places in the list of the items that find no slot. */
export function leftOver(names: readonly string[]): number[] {
  const placed = (count: number): number => namesIn(gearFrom(names.slice(0, count))).length;
  return [...names.keys()].filter((place) => placed(place + 1) === placed(place));
}

/** Each item in the first empty slot that takes it with nothing put away, or else left out. */
export function gearFrom(names: readonly string[]): Gear {
  return names.reduce<Gear>((gear, name) => {
    const item = itemNamed(name);
    const slot = SLOTS.find(
      (each) => !gear[each] && fits(item, each) && !clashOf(gear, each, item),
    );
    return slot ? { ...gear, [slot]: { name } } : gear;
  }, {});
}

/** Every way to fill the hands from a list, whatever its order. No hand is idle beside a shield. */
export function loadouts(names: readonly string[]): Gear[] {
  const [weapons, shields] = [itemsFor("hand", names), itemsFor("shield arm", names)];
  const worn = names.filter((name) => !isHandHeld(name));
  const hands = (weapons.length > 0 ? weapons : [undefined]).flatMap((main, at) => {
    const others = [...(shields.length > 0 ? shields : [undefined]), ...weapons.toSpliced(at, 1)];
    return others.map((off) => [main, off].filter((name) => name !== undefined));
  });
  return hands.map((held) => gearFrom([...held, ...worn]));
}

export function isHandHeld(name: string): boolean {
  return ["hand", "shield arm"].includes(itemNamed(name).place);
}

function itemsFor(place: SlotKind, names: readonly string[]): string[] {
  return names.filter((name) => itemNamed(name).place === place).sort();
}
