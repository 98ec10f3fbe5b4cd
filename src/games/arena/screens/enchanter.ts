import type { Option } from "../../../engine/choice.js";
import { capitalised } from "../../../text/words.js";
import { inCoins } from "../gear/money.js";
import { filledSlots, type Slot } from "../gear/slots.js";
import { improvementsOf, itemNamed } from "../store/catalogue.js";
import type { Item } from "../store/item.js";
import { propertyNamed } from "../store/properties.js";
import type { Career } from "../tournament/career.js";
import { type CareerRecord, editionOf } from "../tournament/record.js";
import { type Dialogue, type Door, pickIn, stayIn } from "./choices.js";
import { trade } from "./trade.js";

/** Improves what is equipped, for the difference in price. */
export function* visitEnchanter(career: Career): Dialogue {
  const options = (): Door[] => benchesOf(career.record);
  if (options().length === 0) career.emit({ type: "hindered", reason: "nothing to enchant" });
  else
    yield* stayIn(career, () => ({ topic: "list", prompt: "Enchant what?", options: options() }));
}

/** The ids that lead from the store to having what is in a slot made into this item. */
export function routeToEnchant(slot: Slot, { name }: Item): string[] {
  return ["enchant", `enchant ${slot}`, `make ${name}`];
}

function benchesOf(record: CareerRecord): Door[] {
  return filledSlots(record.gladiator.gear).flatMap(([slot, { name }]) => {
    const item = itemNamed(name);
    const steps = improvementsOf(item, editionOf(record).properties);
    const better = steps.filter(({ price }) => price > item.price);
    const enter = (career: Career): Dialogue => enchant(career, slot, item, better);
    return better.length > 0 ? { id: `enchant ${slot}`, label: capitalised(name), enter } : [];
  });
}

function* enchant(career: Career, slot: Slot, from: Item, better: readonly Item[]): Dialogue {
  const options = better.map((to) => optionFor(from, to));
  const to = (yield* pickIn(career, { topic: "list", prompt: "Make it what?", options }))?.to;
  if (to) pay(career, slot, from, to);
}

function pay(career: Career, slot: Slot, from: Item, to: Item): void {
  const belongings = career.belongings();
  const deal = { deal: "enchanted", item: to.name, count: 1 } as const;
  if (belongings.canAfford(to.price - from.price))
    trade(career, belongings.improving(slot, from, to), deal);
  else career.emit({ type: "hindered", reason: "too dear" });
}

function optionFor(from: Item, to: Item): Option & { readonly to: Item } {
  const added = to.forging?.properties.find((name) => !from.forging?.properties.includes(name));
  const hint = added ? propertyNamed(added).about : "one more point of enhancement";
  const [label, mark] = [capitalised(to.name), inCoins(to.price - from.price)];
  return { id: `make ${to.name}`, label, mark, hint, isIrreversible: true, to };
}
