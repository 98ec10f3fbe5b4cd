import { groupedBy } from "../../../engine/grouped-by.js";
import { total } from "../../../engine/total.js";
import { listed } from "../../../text/words.js";
import { copperIn } from "../gear/money.js";
import type { Forging, Item } from "./item.js";
import { type ItemProperty, PROPERTIES } from "./properties.js";

const MOST_BONUS = 10;

/** A smith's item, and the properties to put on it. */
export interface Enchantment {
  readonly base: Item;
  readonly properties: readonly ItemProperty[];
}

/** Why the item cannot have the properties, if it cannot. */
export function flawIn({ base, properties }: Enchantment): string | undefined {
  const misfit = properties.find(({ goesOn }) => !goesOn.test(base));
  if (misfit) return `${misfit.name} goes only on ${misfit.goesOn.name}`;
  if (!base.forging?.enhancement) return `only an item of +1 to +5 can have a property`;
  const rivals = [...groupedBy(properties, groupOf).values()].find(({ length }) => length > 1);
  if (rivals) return `${listed(rivals.map(({ name }) => name))} do not go together`;
  const whole = base.forging.enhancement + total(properties, ({ bonus }) => bonus);
  return whole > MOST_BONUS ? `its bonuses add up to +${whole}, past +${MOST_BONUS}` : undefined;
}

/** The item with its properties, which always stand in the same order in its name. */
export function enchanted({ base, properties: given }: Enchantment): Item {
  const properties = PROPERTIES.filter((property) => given.includes(property));
  if (!base.forging || properties.length === 0) return base;
  const forging = { ...base.forging, properties: properties.map(({ name }) => name) };
  const name = nameOf(base, forging);
  const about = [base.about, ...properties.map((property) => property.about)].join("; ");
  const price = base.price + surchargeFor(forging, properties);
  return { ...base, name, family: name, about, price, forging, ...powersOf(base, properties) };
}

/** With one more property, in place of any other of its group. */
export function adding(property: ItemProperty, { base, properties }: Enchantment): Enchantment {
  const others = properties.filter((other) => groupOf(other) !== groupOf(property));
  return { base, properties: [...others, property] };
}

function groupOf({ group, name }: ItemProperty): string {
  return group ?? name;
}

/** "+1 keen flaming longsword", but "+1 full plate of light fortification". */
function nameOf({ arm, name }: Item, { enhancement, pattern, properties }: Forging): string {
  if (!arm) return `${name} of ${listed(properties)}`;
  return `+${enhancement} ${properties.join(" ")} ${pattern}`;
}

function surchargeFor({ enhancement, rate }: Forging, properties: readonly ItemProperty[]): number {
  const whole = enhancement + total(properties, ({ bonus }) => bonus);
  return copperIn(rate * (whole ** 2 - enhancement ** 2));
}

function powersOf({ arm, name }: Item, properties: readonly ItemProperty[]): Partial<Item> {
  const hooks = properties.flatMap((property) => property.hooks ?? []);
  const bonuses = properties.flatMap((property) => property.bonuses ?? []);
  return arm ? { arm: { ...arm, hooks } } : { effect: { name, hooks, bonuses } };
}
