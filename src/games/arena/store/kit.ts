import type { Effect } from "../character/effects.js";
import { itemNamed } from "./catalogue.js";
import type { Arm, Item, Protection } from "./item.js";
import { type Gear, MAIN_HAND, namesIn, OFF_HAND, type Slot } from "./slots.js";

/** Equipped gear, as the rules of a fight see it. */
export class Kit {
  static readonly NONE = new Kit({});

  readonly effects: readonly Effect[];
  readonly weapon: Arm | undefined;
  readonly offHand: Arm | undefined;
  readonly armour: Protection | undefined;
  readonly shield: Protection | undefined;

  constructor(gear: Gear) {
    const effects = namesIn(gear).map((name) => itemNamed(name).effect);
    this.effects = effects.filter((effect) => effect !== undefined);
    this.weapon = itemIn(gear, MAIN_HAND)?.arm;
    this.offHand = itemIn(gear, OFF_HAND)?.arm;
    this.armour = itemIn(gear, "armour")?.protection;
    this.shield = itemIn(gear, OFF_HAND)?.protection;
  }

  get pieces(): Protection[] {
    return [this.armour, this.shield].filter((piece) => piece !== undefined);
  }

  get maxDexterity(): number {
    return Math.min(this.armour?.maxDexterity ?? Infinity, this.shield?.maxDexterity ?? Infinity);
  }

  /** In light armour or none. */
  isLight(): boolean {
    return (this.armour?.bulk ?? "light") === "light";
  }

  isBare(): boolean {
    return !this.armour && !this.shield;
  }

  hasFreeHand(): boolean {
    return !this.offHand && !this.shield;
  }

  isMetal(): boolean {
    return this.armour !== undefined && !/padded|leather|hide/.test(this.armour.kind);
  }
}

function itemIn(gear: Gear, slot: Slot): Item | undefined {
  const held = gear[slot];
  return held && itemNamed(held.name);
}
