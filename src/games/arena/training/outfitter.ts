import { total } from "../../../engine/total.js";
import { CLASSES, type ClassName } from "../character/classes.js";
import { leastBy } from "../collections/least-by.js";
import { copperIn } from "../gear/money.js";
import { type Gear, namesIn, type Slot } from "../gear/slots.js";
import { formula } from "../stats/formula.js";
import { itemNamed } from "../store/catalogue.js";
import type { Item } from "../store/item.js";
import type { Upgrades } from "./wish-lists.js";

/** In gold, for each level from 2. */
const WEALTH = [
  900, 2700, 5400, 9000, 13_000, 19_000, 27_000, 36_000, 49_000, 66_000, 88_000, 110_000, 150_000,
  200_000, 260_000, 340_000, 440_000, 580_000, 760_000,
];

/** An item with one use counts as this many times its price. */
const THRIFT = 4;

/** The usual worth of a character's belongings, in copper. */
export function wealthOf(name: ClassName, level: number): number {
  const [dice, times] = CLASSES[name].gold;
  return copperIn(WEALTH[level - 2] ?? formula(dice).mean * times);
}

export function worthOf(gear: Gear): number {
  return total(namesIn(gear), (name) => itemNamed(name).price);
}

export function upgradesFor(wishes: readonly Upgrades[], gear: Gear): Upgrades[] {
  const upgrades = wishes.map(({ slot, items }) => {
    const held = items.findIndex((item) => item.name === gear[slot]?.name);
    return { slot, items: items.slice(held + 1) };
  });
  return upgrades.filter(({ items }) => items.length > 0);
}

/** Gear worth no more than a budget, made by taking the cheapest next step until none is left. */
export function outfit(lists: readonly Upgrades[], budget: number): Gear {
  const held = new Map<Slot, Item>();
  for (;;) {
    const step = cheapestStep(lists, held, budget);
    if (!step) return Object.fromEntries([...held].map(([slot, { name }]) => [slot, { name }]));
    held.set(step.slot, step.item);
    budget -= step.cost;
  }
}

interface Step {
  readonly slot: Slot;
  readonly item: Item;
  readonly cost: number;
}

function cheapestStep(
  lists: readonly Upgrades[],
  held: Map<Slot, Item>,
  budget: number,
): Step | undefined {
  const steps = lists.map((list) => nextStep(list, held.get(list.slot)));
  const within = steps.filter((step) => step !== undefined).filter(({ cost }) => cost <= budget);
  return leastBy(within, ({ item }) => weightOf(item));
}

function nextStep({ slot, items }: Upgrades, held: Item | undefined): Step | undefined {
  const item = items[held ? items.indexOf(held) + 1 : 0];
  return item && { slot, item, cost: item.price - (held?.price ?? 0) };
}

export function weightOf({ price, charges }: Item): number {
  return charges === 1 ? price * THRIFT : price;
}
