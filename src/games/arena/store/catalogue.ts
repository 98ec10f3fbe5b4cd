import { missing } from "../collections/look-up.js";
import { anySpelling, wordsOf } from "../collections/other-spellings.js";
import { adding, enchanted, type Enchantment, flawIn } from "./enchanting.js";
import type { Item } from "./item.js";
import { POTIONS } from "./potions.js";
import { type ItemProperty, PROPERTIES, propertyNamed } from "./properties.js";
import { RODS } from "./rods.js";
import { SCROLLS, WANDS } from "./scrolls-and-wands.js";
import { SMITHS_WORK } from "./smithy.js";
import { WORN_ITEMS } from "./worn-items.js";

export const CATALOGUE: readonly Item[] = [
  ...SMITHS_WORK,
  ...POTIONS,
  ...SCROLLS,
  ...WANDS,
  ...RODS,
  ...WORN_ITEMS,
];

/** Items with properties are too many to list, so each is added when it is first named. */
const KNOWN = new Map(CATALOGUE.map((item) => [item.name, item]));
const stocked = anySpelling(CATALOGUE);
const LONGEST_FIRST = PROPERTIES.toSorted((one, other) => other.name.length - one.name.length);

/** Saves and scenarios are checked on the way in, so a miss is a bug. */
export function itemNamed(name: string): Item {
  const item = KNOWN.get(name) ?? itemSpelled(name) ?? missing("item", name);
  if (!KNOWN.has(name)) KNOWN.set(name, item);
  return item;
}

/** The item that a person means, in whatever way they write it. */
export function itemSpelled(text: string): Item | undefined {
  const found = KNOWN.get(text) ?? stocked(text);
  const enchantment = found ? undefined : enchantmentSpelled(text);
  return enchantment && !flawIn(enchantment) ? enchanted(enchantment) : found;
}

/** Reads a name such as "+1 flaming longsword", even of an item that cannot be made. */
export function enchantmentSpelled(text: string): Enchantment | undefined {
  const words = text.split(/[\s,]+/).flatMap(wordsOf);
  const { properties, rest } = takeProperties(` ${words.join(" ")} `);
  const base = stocked(rest);
  return base && properties.length > 0 ? { base, properties } : undefined;
}

/** Longer names are taken first, so that "flaming burst" does not also count as "flaming". */
function takeProperties(rest: string): { properties: ItemProperty[]; rest: string } {
  const properties: ItemProperty[] = [];
  for (const property of LONGEST_FIRST) {
    if (rest.includes(` ${property.name} `)) properties.push(property);
    rest = rest.replace(` ${property.name} `, " ");
  }
  return { properties, rest };
}

/** Everything that an enchanter can make of an item in one step, with the properties on offer. */
export function improvementsOf({ forging }: Item, offered: readonly ItemProperty[]): Item[] {
  if (!forging?.masterwork) return [];
  const { enhancement, pattern } = forging;
  const properties = forging.properties.map(propertyNamed);
  const [base, better] = [0, 1].map((more) => KNOWN.get(`+${enhancement + more} ${pattern}`));
  const added = base ? offered.map((property) => adding(property, { base, properties })) : [];
  const steps = better ? [{ base: better, properties }, ...added] : added;
  return steps.filter((step) => !flawIn(step)).map(enchanted);
}
