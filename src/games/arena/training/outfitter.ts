import { total } from "../../../engine/total.js";
import { CLASS_NAMES, CLASSES, type ClassName } from "../character/classes.js";
import { formula } from "../character/formula.js";
import { leastBy } from "../collections/least-by.js";
import { itemNamed } from "../store/catalogue.js";
import type { Item } from "../store/item.js";
import { copperIn } from "../store/money.js";
import { type Gear, namesIn, type Slot } from "../store/slots.js";
import { wishListOf } from "./wish-lists.js";

/** The items on a wish list that are better than what their slot holds now. */
interface Upgrades {
  readonly slot: Slot;
  readonly items: readonly Item[];
}

/** In gold, for each level from 2. */
const WEALTH = [
  900, 2700, 5400, 9000, 13_000, 19_000, 27_000, 36_000, 49_000, 66_000, 88_000, 110_000, 150_000,
  200_000, 260_000, 340_000, 440_000, 580_000, 760_000,
];

/** What lasts one use feels this many times as dear. */
const THRIFT = 4;

const WISHES = new Map(CLASS_NAMES.map((name) => [name, everyUpgrade(name)]));

/** The usual worth of a character's belongings, in copper. */
export function wealthOf(name: ClassName, level: number): number {
  const [dice, times] = CLASSES[name].gold;
  return copperIn(WEALTH[level - 2] ?? formula(dice).mean * times);
}

export function worthOf(gear: Gear): number {
  return total(namesIn(gear), (name) => itemNamed(name).price);
}

export function upgradesFor(name: ClassName, gear: Gear): Upgrades[] {
  const upgrades = (WISHES.get(name) ?? []).map(({ slot, items }) => {
    const held = items.findIndex((item) => item.name === gear[slot]?.name);
    return { slot, items: items.slice(held + 1) };
  });
  return upgrades.filter(({ items }) => items.length > 0);
}

/** Gear worth no more than a budget, made by taking the cheapest next step until none is left. */
export function outfit(name: ClassName, budget: number): Gear {
  const basket = new Basket(budget);
  const lists = WISHES.get(name) ?? [];
  for (let step = basket.cheapestIn(lists); step; step = basket.cheapestIn(lists))
    basket.take(step);
  return basket.gear();
}

export function weightOf({ price, charges }: Item): number {
  return charges === 1 ? price * THRIFT : price;
}

function everyUpgrade(name: ClassName): Upgrades[] {
  const lists = Object.entries(wishListOf(name)) as [Slot, readonly string[]][];
  return lists.map(([slot, names]) => ({ slot, items: names.map(itemNamed) }));
}

interface Step {
  readonly slot: Slot;
  readonly item: Item;
}

class Basket {
  private readonly held = new Map<Slot, Item>();

  constructor(private budget: number) {}

  cheapestIn(lists: readonly Upgrades[]): Step | undefined {
    const steps = lists.map((list) => this.nextIn(list)).filter((step) => step !== undefined);
    return leastBy(steps, ({ item }) => weightOf(item));
  }

  take(step: Step): void {
    this.budget -= this.costOf(step);
    this.held.set(step.slot, step.item);
  }

  gear(): Gear {
    return Object.fromEntries([...this.held].map(([slot, { name }]) => [slot, { name }]));
  }

  private nextIn({ slot, items }: Upgrades): Step | undefined {
    const item = items[items.indexOf(this.held.get(slot) as Item) + 1];
    return item && this.costOf({ slot, item }) <= this.budget ? { slot, item } : undefined;
  }

  private costOf({ slot, item }: Step): number {
    return item.price - (this.held.get(slot)?.price ?? 0);
  }
}
