import { leastBy } from "../collections/least-by.js";
import { routeTo } from "../screens/buying.js";
import { routeToEnchant } from "../screens/enchanter.js";
import { routeToEquip } from "../screens/equipment.js";
import { saleId } from "../screens/selling.js";
import { preparingId } from "../screens/spellbook.js";
import { itemNamed } from "../store/catalogue.js";
import { casterOf } from "../store/equipped.js";
import type { Item } from "../store/item.js";
import { type CareerRecord, editionOf } from "../tournament/record.js";
import { upgradesFor, weightOf } from "../training/outfitter.js";
import { advisePreparing } from "../training/spell-advice.js";
import type { Upgrades } from "../training/wish-lists.js";
import { Budget } from "./budget.js";

/** The ids of the options that lead from the character menu to getting something done. */
export type Route = readonly string[];

type Errand = (career: CareerRecord) => Route | undefined;

const retire: Errand = ({ championGear }) => championGear && ["exit"];

function wishesOf(career: CareerRecord): Upgrades[] {
  const { gladiator } = career;
  const { wishLists } = editionOf(career);
  return upgradesFor(wishLists[gladiator.class], gladiator.gear);
}

const equip: Errand = (career) => {
  for (const { slot, items } of wishesOf(career)) {
    const thing = career.pack.find(({ name }) => items.some((item) => item.name === name));
    if (thing) return ["equip", ...routeToEquip(slot, thing)];
  }
  return undefined;
};

const sell: Errand = ({ pack: [spare] }) => spare && ["store", "sell", saleId(spare)];

const buy: Errand = (career) => {
  const budget = new Budget(career);
  const wanted = wishesOf(career).flatMap(({ items }) => items.filter(isOnShelf));
  const within = wanted.filter((item) => budget.covers(weightOf(item)) && budget.canKeepUp(item));
  const easy = within.filter((item) => budget.coversEasily(weightOf(item)));
  const item = leastBy(easy, ({ price }) => -price) ?? leastBy(within, weightOf);
  return item && ["store", "buy", ...routeTo(item)];
};

const enchant: Errand = (career) => {
  const budget = new Budget(career);
  for (const { slot, items } of wishesOf(career)) {
    const [next, held] = [items[0], career.gladiator.gear[slot]];
    if (!next || !held || isOnShelf(next)) continue;
    const cost = next.price - itemNamed(held.name).price;
    if (budget.covers(cost)) return ["store", ...routeToEnchant(slot, next)];
  }
  return undefined;
};

function isOnShelf({ forging }: Item): boolean {
  return !forging?.properties.length;
}

const prepare: Errand = ({ gladiator }) => {
  const caster = casterOf(gladiator);
  const slots = caster.slots();
  const isStale = (spells: readonly string[], level: number): boolean =>
    spells.join() !== advisePreparing(caster, level, slots[level] ?? 0).join();
  const level = caster.prepared().findIndex(isStale);
  return level < 0 ? undefined : ["spells", preparingId(level)];
};

const ERRANDS = [retire, equip, sell, buy, enchant, prepare];

/** The most pressing thing to do between bouts. When there is none, it is time to fight. */
export function nextRoute(career: CareerRecord): Route {
  for (const errand of ERRANDS) {
    const route = errand(career);
    if (route) return route;
  }
  return ["arena"];
}
