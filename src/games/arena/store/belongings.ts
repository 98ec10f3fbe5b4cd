import { type Copper, plus } from "../gear/money.js";
import { countIn, FULL_STACK, oneOf, type Pack, restocked } from "../gear/pack.js";
import { emptied, filledSlots, type Gear, type Possession, type Slot } from "../gear/slots.js";
import { itemNamed } from "./catalogue.js";
import { clashOf } from "./fitting.js";
import type { Item } from "./item.js";

/** All that a gladiator owns. It is immutable: every change gives a new one. */
export class Belongings {
  constructor(
    readonly purse: Copper,
    readonly pack: Pack,
    readonly gear: Gear,
  ) {}

  canAfford(price: number): boolean {
    return BigInt(this.purse) >= BigInt(price);
  }

  /** The most of an item that the purse and the pack allow. */
  mostOf(item: Item): number {
    const room = Math.max(0, FULL_STACK - countIn(this.pack, item));
    return item.price === 0
      ? room
      : Math.min(room, Number(BigInt(this.purse) / BigInt(item.price)));
  }

  buying(item: Item, count: number): Belongings {
    const purse = plus(this.purse, -item.price * count);
    return new Belongings(purse, restocked(this.pack, item, count), this.gear);
  }

  selling(thing: Possession, count: number): Belongings {
    const purse = plus(this.purse, resaleOf(thing) * count);
    return new Belongings(purse, restocked(this.pack, thing, -count), this.gear);
  }

  /** What is in a slot, made into a better item for the difference in price. */
  improving(slot: Slot, from: Item, to: Item): Belongings {
    const purse = plus(this.purse, from.price - to.price);
    return new Belongings(purse, this.pack, { ...this.gear, [slot]: { name: to.name } });
  }

  /** Whatever is in the way goes back into the pack. */
  equipping(slot: Slot, thing: Possession): Belongings {
    const clash = clashOf(this.gear, slot, itemNamed(thing.name));
    const { purse, pack, gear } = this.stowing(slot).stowing(clash ?? slot);
    return new Belongings(purse, restocked(pack, thing, -1), { ...gear, [slot]: oneOf(thing) });
  }

  stowing(slot: Slot): Belongings {
    const held = this.gear[slot];
    if (!held) return this;
    return new Belongings(this.purse, restocked(this.pack, held, 1), emptied(this.gear, slot));
  }

  /** With the gear that a bout has left. What was used up is replaced from the pack, if it can be. */
  afterBout(left: Gear): Belongings {
    const usedUp = filledSlots(this.gear).filter(([slot]) => !left[slot]);
    let now = new Belongings(this.purse, this.pack, left);
    for (const [slot, { name }] of usedUp)
      if (countIn(now.pack, { name }) > 0) now = now.equipping(slot, { name });
    return now;
  }
}

/** Half the price, and of that only the share of charges that is left. */
export function resaleOf({ name, spent = 0 }: Possession): number {
  const { price, charges = 1 } = itemNamed(name);
  return Math.floor((price * (charges - spent)) / (2 * charges));
}
