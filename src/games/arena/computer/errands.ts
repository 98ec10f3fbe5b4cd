import { leastBy } from "../collections/least-by.js";
import { Caster } from "../magic/caster.js";
import { routeTo } from "../screens/buying.js";
import { routeToEquip } from "../screens/equipment.js";
import { saleId } from "../screens/selling.js";
import { preparingId } from "../screens/spellbook.js";
import type { Item } from "../store/item.js";
import type { CareerRecord } from "../tournament/record.js";
import { upgradesFor, weightOf } from "../training/outfitter.js";
import { advisePreparing } from "../training/spell-advice.js";

/** The ids of the options that lead from the character menu to getting something done. */
export type Route = readonly string[];

type Errand = (career: CareerRecord) => Route | undefined;

/** The purse is what wins the next wager, so no one item takes more than half of it. */
const MOST_OF_PURSE = 2;
/** With an item this many times over in the purse, lesser versions are not worth buying first. */
const WITH_EASE = 8;

const retire: Errand = ({ championGear }) => championGear && ["exit"];

const equip: Errand = ({ gladiator, pack }) => {
  for (const { slot, items } of upgradesFor(gladiator.class, gladiator.gear)) {
    const thing = pack.find(({ name }) => items.some((item) => item.name === name));
    if (thing) return ["equip", ...routeToEquip(slot, thing)];
  }
  return undefined;
};

const sell: Errand = ({ pack: [spare] }) => spare && ["store", "sell", saleId(spare)];

const buy: Errand = ({ gladiator, purse }) => {
  const wanted = upgradesFor(gladiator.class, gladiator.gear).flatMap(({ items }) => items);
  const within = (times: number): Item[] =>
    wanted.filter((item) => weightOf(item) * times <= Number(purse));
  const dearest = leastBy(within(WITH_EASE), (item) => -item.price);
  const item = dearest ?? leastBy(within(MOST_OF_PURSE), weightOf);
  return item && ["store", "buy", ...routeTo(item)];
};

const prepare: Errand = ({ gladiator }) => {
  const caster = Caster.of(gladiator);
  const slots = caster.slots();
  const isStale = (spells: readonly string[], level: number): boolean =>
    spells.join() !== advisePreparing(caster, level, slots[level] ?? 0).join();
  const level = caster.prepared().findIndex(isStale);
  return level < 0 ? undefined : ["spells", preparingId(level)];
};

const ERRANDS = [retire, equip, sell, buy, prepare];

/** The most pressing thing to do between bouts. When there is none, it is time to fight. */
export function nextRoute(career: CareerRecord): Route {
  for (const errand of ERRANDS) {
    const route = errand(career);
    if (route) return route;
  }
  return ["arena"];
}
